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

/** About what float32 holds. */
const DIGITS = 7;

/** Each row's label, if it has one, and its features. In lines, as the whole may be too long for one string. */
export function featureTable(
  { shape: [rows, units], values }: { shape: number[]; values: Float32Array },
  labels?: Int32Array,
  classNames: string[] = [],
): string[] {
  const names = Array.from({ length: units }, (_, unit) => `h${unit + 1}`);
  // Only the labels are the user's text, so each is made safe once.
  const safe = classNames.map((name) => toCsv([name], []).replace(/^\uFEFF|\r\n$/g, ''));
  const mark = safe.some((name) => /\P{ASCII}/u.test(name)) ? '\uFEFF' : '';
  const lines = Array.from({ length: rows }, (_, row) => {
    const cells = Array.from(values.subarray(row * units, (row + 1) * units), (value) => +value.toPrecision(DIGITS));
    return `${labels ? `${safe[labels[row]]},` : ''}${cells.join()}\r\n`;
  });
  return [mark + toCsv(labels ? ['label', ...names] : names, []), ...lines];
}
