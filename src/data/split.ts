import type { Examples } from './dataset';

const HELD_OUT_SHARE = 0.2;
const MOST_HELD_OUT = 10_000;
const FEWEST_TO_SPLIT = 10;

export function pickRows({ values, labels }: Examples, columns: number, rows: ArrayLike<number>): Examples {
  const picked = new (values instanceof Uint8Array ? Uint8Array : Float32Array)(rows.length * columns);
  for (let i = 0; i < rows.length; i++)
    picked.set(values.subarray(rows[i] * columns, (rows[i] + 1) * columns), i * columns);
  return { rows: rows.length, values: picked, labels: labels && Int32Array.from(rows, (row) => labels[row]) };
}

/** Holds out the first part of `shuffled`, a permutation of the rows. */
export function holdOut(all: Examples, columns: number, shuffled: Int32Array): { train: Examples; test?: Examples } {
  if (all.rows < FEWEST_TO_SPLIT) return { train: all };
  const count = Math.min(Math.round(all.rows * HELD_OUT_SHARE), MOST_HELD_OUT);
  return {
    train: pickRows(all, columns, shuffled.subarray(count)),
    test: pickRows(all, columns, shuffled.subarray(0, count)),
  };
}
