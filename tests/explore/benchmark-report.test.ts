import { expect, test } from 'vitest';
import { reportOf } from '../../src/ui/pages/benchmark/report';
import { MAIN_CASES } from '../../src/worker/benchmark/cases';

const reportFor = (...rows: { wasm: number[]; stockWasm?: number[] }[]) =>
  reportOf({ rows: rows.map((speeds, i) => ({ shape: MAIN_CASES[i], speeds })), disturbed: false });

test('a benchmark that was cut short claims only the rounds that it made', () => {
  expect(reportFor({ wasm: [8], stockWasm: [2] }).notes[0]).toBe('Examples a second, from a single round.');
  const { rows, notes } = reportFor({ wasm: [9, 1, 8], stockWasm: [2, 2, 3] }, { wasm: [5] });
  expect(rows.map((row) => row.slice(1, 4))).toEqual([
    ['8', '2', '4.0×'],
    ['5 (1)', '—', '—'],
  ]);
  expect(notes.join(' ')).toMatch(/median of 3 .* fewer rounds/);
});
