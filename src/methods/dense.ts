// Linear algebra in float64, for what is fitted before a run has a device or needs more digits than a device has.

import type { Device } from '../kernels/device';
import type { StoredMatrix } from '../kernels/matrix';
import { productsOf, type Rows } from '../kernels/wasm/float64';
import type { Steps } from './steps';

export type { Rows };

export interface Dense extends Rows {
  values: Float64Array;
}

export const zeros = (rows: number, columns: number): Dense => ({
  rows,
  columns,
  values: new Float64Array(rows * columns),
});

export const dense = ({ rows, columns, values }: Rows): Dense => ({
  rows,
  columns,
  values: values instanceof Float64Array ? values : new Float64Array(values),
});

export const stored = ({ rows, columns, values }: Rows): StoredMatrix => ({
  rows,
  columns,
  values: new Float32Array(values),
});

export const upload = (device: Device, { rows, columns, values }: Rows) =>
  device.upload(rows, columns, new Float32Array(values));

/** A view, not a copy. */
export const row = <M extends Rows>({ values, columns }: M, i: number) =>
  values.subarray(i * columns, (i + 1) * columns) as M['values'];

/** A view of rows first … first + count − 1, or of as many of them as there are. */
export function rowRange<M extends Rows>({ rows, columns, values }: M, first: number, count: number) {
  const end = Math.min(first + count, rows);
  return { rows: end - first, columns, values: values.subarray(first * columns, end * columns) as M['values'] };
}

/** So many rows are turned together that each cache line is written whole. */
const TURNED_ROWS = 16;

/** (X − mean)ᵀ, of the columns that are kept. */
export function centredTranspose({ rows, columns, values }: Rows, mean: Float64Array, kept: number[]): Dense {
  const flipped = zeros(kept.length, rows);
  for (let first = 0; first < rows; first += TURNED_ROWS) {
    const end = Math.min(first + TURNED_ROWS, rows);
    for (let j = 0; j < kept.length; j++) {
      const column = kept[j];
      for (let i = first; i < end; i++) flipped.values[j * rows + i] = values[i * columns + column] - mean[column];
    }
  }
  return flipped;
}

export const transpose = (of: Rows) =>
  centredTranspose(of, new Float64Array(of.columns), [...Array(of.columns).keys()]);

/** Each row less `mean`. */
export function centred({ rows, columns, values }: Rows, mean: ArrayLike<number>): Dense {
  const moved = zeros(rows, columns);
  for (let at = 0; at < values.length; at += columns) {
    for (let j = 0; j < columns; j++) moved.values[at + j] = values[at + j] - mean[j];
  }
  return moved;
}

export function scaleRows(of: Rows, factorOf: (row: number) => number): Dense {
  const scaled = { rows: of.rows, columns: of.columns, values: new Float64Array(of.values) };
  for (let i = 0; i < of.rows; i++) {
    const factor = factorOf(i);
    for (let at = i * of.columns; at < (i + 1) * of.columns; at++) scaled.values[at] *= factor;
  }
  return scaled;
}

/** The given rows, cut to their first `columns`. */
export function pick(of: Rows, rows: ArrayLike<number>, columns = of.columns): Dense {
  const picked = zeros(rows.length, columns);
  for (let i = 0; i < rows.length; i++) picked.values.set(row(of, rows[i]).subarray(0, columns), i * columns);
  return picked;
}

/** Value by value, of matrices of one shape. */
export function added(parts: Rows[]): Dense {
  const total = zeros(parts[0].rows, parts[0].columns);
  for (const { values } of parts) for (let at = 0; at < values.length; at++) total.values[at] += values[at];
  return total;
}

export function trace({ rows, values }: Rows): number {
  let total = 0;
  for (let i = 0; i < rows; i++) total += values[i * rows + i];
  return total;
}

/** A·Bᵀ [a.rows, b.rows]: every row of A against every row of B. */
export const timesTransposed = (a: Rows, b: Rows): Dense => ({
  rows: a.rows,
  columns: b.rows,
  values: productsOf(a, b),
});

/** A·B */
export const times = (a: Rows, b: Rows) => timesTransposed(a, transpose(b));

const BAND_ROWS = 32;

/** Stacks what `work` makes of each band of rows, so that progress shows and nothing in between is held whole. */
export function* inBands(x: Rows, columns: number, work: (band: Rows) => Rows, rows = BAND_ROWS): Steps<Dense> {
  const all = zeros(x.rows, columns);
  for (let first = 0; first < x.rows; first += rows) {
    all.values.set(work(rowRange(x, first, rows)).values, first * columns);
    yield first / x.rows;
  }
  return all;
}

/** A·Aᵀ [rows, rows], from one triangle. */
export function* gram(of: Rows): Steps<Dense> {
  const a = dense(of);
  const { rows } = a;
  const product = zeros(rows, rows);
  // Every band copies the rows before it, and works out both halves of its own square.
  const height = Math.min(Math.max(4 * Math.ceil(rows / 24), 16), 128);
  for (let first = 0; first < rows; first += height) {
    const band = timesTransposed(rowRange(a, 0, first + height), rowRange(a, first, height));
    for (let i = 0; i < band.rows; i++) {
      for (let j = 0; j < band.columns; j++) {
        product.values[i * rows + first + j] = product.values[(first + j) * rows + i] =
          band.values[i * band.columns + j];
      }
    }
    yield (band.rows / rows) ** 2;
  }
  return product;
}
