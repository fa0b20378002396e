import { expect, test } from 'vitest';
import { reportAsText, reportOf } from '../../src/ui/pages/benchmark/report';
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

test('the text to paste names the machine, the live speed and what failed', () => {
  const failure = { key: 'backend.webglFailed', values: { cause: 'too wide' } } as const;
  const text = reportAsText(
    {
      renderer: { name: 'Some GPU', software: false, maxTextureSize: 4096 },
      passedSelfTest: false,
      rows: [
        {
          shape: MAIN_CASES[0],
          speeds: { wasm: [8] },
          live: { wasm: { examples: 7, frames: 20.6 } },
          failures: { webgl: failure },
        },
      ],
      disturbed: false,
    },
    { userAgent: 'Some browser', hardwareConcurrency: 6 },
  );
  expect(text).toContain('| 8 | — | — | 7 at 21 fps | — | — | — | — |');
  expect(text).toMatch(/Some GPU.*failed the test.*Ours, WebGL failed at 784 × 64.*too wide.*6.*4096.*Some browser/s);
});
