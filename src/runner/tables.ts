// A run's results as CSV.

import type { Curve, Curves } from '../models/views';
import { toCsv } from './csv';

/** A row for each update at which anything was measured, and a column for each metric. */
export function historyTable(curves: Curves): string {
  const metrics = Object.entries(curves) as [string, Curve][];
  const rows = new Map<number, number[]>();
  metrics.forEach(([, { updates, examples, seconds, values }], metric) => {
    updates.forEach((update, i) => {
      if (!rows.has(update)) rows.set(update, [update, examples[i], seconds[i], ...metrics.map(() => NaN)]);
      rows.get(update)![3 + metric] = values[i];
    });
  });
  const header = ['update', 'examples', 'seconds', ...metrics.map(([name]) => name)];
  return toCsv(
    header,
    [...rows.values()].sort((a, b) => a[0] - b[0]),
  );
}
