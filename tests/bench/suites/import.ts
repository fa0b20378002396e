import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'd3';
import { builtIn } from '../../support/runs';
import { timeCommand } from '../command';
import type { Suite } from '../suite';

/** The first stands for the program's own start, which is taken off the others. */
const SIZES = [10, 6000, 20_000, 60_000];

export const suite: Suite = async ({ rounds }) => {
  const { values, labels, columns } = await builtIn('mnist');
  const header = ['label', ...Array.from({ length: columns }, (_, pixel) => `pixel${pixel}`)].join();
  const line = (row: number) => `${labels![row]},${values.subarray(row * columns, (row + 1) * columns).join()}`;
  const folder = mkdtempSync(join(tmpdir(), 'rbm-lab-'));
  try {
    const files = SIZES.map((rows) => {
      const file = join(folder, `${rows}.csv`);
      writeFileSync(file, [header, ...Array.from({ length: rows }, (_, row) => line(row))].join('\n'));
      return file;
    });
    const measured = Array.from({ length: rounds }, () => files.map((file) => timeCommand(`inspect "${file}"`)));
    const beyondStart = (size: number, figure: 'ms' | 'kilobytes') =>
      median(measured, (round) => round[size][figure] - round[0][figure])!;
    const rows = SIZES.slice(1).map((count, i) => {
      const [ms, kilobytes] = [beyondStart(i + 1, 'ms'), beyondStart(i + 1, 'kilobytes')];
      return [
        count,
        Math.round(ms),
        Math.round(kilobytes / 1024),
        Math.round((1000 * ms) / count),
        (kilobytes / count).toFixed(1),
      ];
    });
    const title = 'MNIST as CSV through `rbm-lab inspect`, beyond the program’s start';
    return [{ title, rows: [['rows', 'ms', 'peak MB', 'µs a row', 'KB a row'], ...rows] }];
  } finally {
    rmSync(folder, { recursive: true });
  }
};
