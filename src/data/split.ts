import type { Examples } from './dataset';

const HELD_OUT_SHARE = 0.2;
const MOST_HELD_OUT = 10_000;
const FEWEST_TO_SPLIT = 10;

export function pickRows({ values, labels, groups }: Examples, columns: number, rows: ArrayLike<number>): Examples {
  const picked = new (values instanceof Uint8Array ? Uint8Array : Float32Array)(rows.length * columns);
  for (let i = 0; i < rows.length; i++)
    picked.set(values.subarray(rows[i] * columns, (rows[i] + 1) * columns), i * columns);
  const pick = (perRow?: Int32Array) => perRow && Int32Array.from(rows, (row) => perRow[row]);
  return { rows: rows.length, values: picked, labels: pick(labels), ...(groups && { groups: pick(groups) }) };
}

/** Row numbers. */
export interface Split {
  train: Int32Array;
  test: Int32Array;
}

/** The rows of `order` under each key, in that order. */
export function rowsBy(keys: ArrayLike<number>, order: Iterable<number>): number[][] {
  const found = new Map<number, number[]>();
  for (const row of order) {
    if (!found.has(keys[row])) found.set(keys[row], []);
    found.get(keys[row])!.push(row);
  }
  return [...found.values()];
}

/**
 * Holds out about `share` of the rows in `shuffled`: whole groups, where there are groups, and that share of each
 * class, where there are labels. At least one group of each class is left to train on.
 */
export function splitRows(
  { labels, groups }: Pick<Examples, 'labels' | 'groups'>,
  shuffled: Int32Array,
  share: number,
): Split {
  const units = groups ? rowsBy(groups, shuffled) : Array.from(shuffled, (row) => [row]);
  const classOfUnit = units.map(([row]) => labels?.[row] ?? 0);
  const held = new Set<number>();
  // What rounding leaves over in one class is made up in the next.
  let owed = 0;
  for (const members of rowsBy(classOfUnit, units.keys())) {
    for (const unit of members) owed += share * units[unit].length;
    for (const unit of members.slice(0, -1)) {
      if (owed < units[unit].length / 2) break;
      owed -= units[unit].length;
      for (const row of units[unit]) held.add(row);
    }
  }
  return { train: shuffled.filter((row) => !held.has(row)), test: shuffled.filter((row) => held.has(row)) };
}

export function applySplit(
  all: Examples,
  columns: number,
  { train, test }: Split,
): { train: Examples; test?: Examples } {
  return { train: pickRows(all, columns, train), test: test.length > 0 ? pickRows(all, columns, test) : undefined };
}

/** Holds out the first part of `shuffled`, a permutation of the rows, or the first groups that it meets. */
export function holdOut(all: Examples, columns: number, shuffled: Int32Array): { train: Examples; test?: Examples } {
  if (all.rows < FEWEST_TO_SPLIT) return { train: all };
  const count = Math.min(Math.round(all.rows * HELD_OUT_SHARE), MOST_HELD_OUT);
  if (all.groups) return applySplit(all, columns, splitRows(all, shuffled, count / all.rows));
  return applySplit(all, columns, { train: shuffled.subarray(count), test: shuffled.subarray(0, count) });
}
