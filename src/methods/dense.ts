// Linear algebra in float64, for what is fitted before a run has a device or needs more digits than a device has.

import type { Device } from '../kernels/device';
import type { StoredMatrix } from '../kernels/matrix';
import type { Steps } from './steps';

/** Row-major. A StoredMatrix is one, and so are a data set's values. */
export interface Rows {
  rows: number;
  columns: number;
  values: Uint8Array | Float32Array | Float64Array;
}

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

export function transpose({ rows, columns, values }: Rows): Dense {
  const flipped = zeros(columns, rows);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) flipped.values[j * rows + i] = values[i * columns + j];
  }
  return flipped;
}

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

/** aᵀb, as far as a goes. It is for hot loops: one kind of array, and four sums that do not wait for each other. */
export function inner(a: Float64Array, b: Float64Array): number {
  // prettier-ignore
  let s0 = 0, s1 = 0, s2 = 0, s3 = 0, k = 0;
  for (; k + 3 < a.length; k += 4) {
    s0 += a[k] * b[k];
    s1 += a[k + 1] * b[k + 1];
    s2 += a[k + 2] * b[k + 2];
    s3 += a[k + 3] * b[k + 3];
  }
  for (; k < a.length; k++) s0 += a[k] * b[k];
  return s0 + s1 + s2 + s3;
}

/** a += factor·b, as far as b goes. */
export function addScaled(a: Float64Array, factor: number, b: Float64Array): void {
  for (let k = 0; k < b.length; k++) a[k] += factor * b[k];
}

/** A·Bᵀ [a.rows, b.rows]: every row of A against every row of B. */
export function timesTransposed(left: Rows, right: Rows): Dense {
  const [a, b] = [dense(left).values, dense(right).values];
  const n = left.columns;
  const width = right.rows;
  const product = zeros(left.rows, width);
  const out = product.values;
  // Eight sums at once share their loads. Past an edge, the last row is simply worked out again.
  for (let i0 = 0; i0 < left.rows; i0 += 2) {
    const i1 = Math.min(i0 + 1, left.rows - 1);
    for (let j0 = 0; j0 < width; j0 += 4) {
      const j1 = Math.min(j0 + 1, width - 1);
      const j2 = Math.min(j0 + 2, width - 1);
      const j3 = Math.min(j0 + 3, width - 1);
      // prettier-ignore
      let s00 = 0, s01 = 0, s02 = 0, s03 = 0, s10 = 0, s11 = 0, s12 = 0, s13 = 0;
      // prettier-ignore
      for (let k = 0, p0 = i0 * n, p1 = i1 * n, q0 = j0 * n, q1 = j1 * n, q2 = j2 * n, q3 = j3 * n; k < n; k++) {
        const x0 = a[p0 + k], x1 = a[p1 + k], y0 = b[q0 + k], y1 = b[q1 + k], y2 = b[q2 + k], y3 = b[q3 + k];
        s00 += x0 * y0; s01 += x0 * y1; s02 += x0 * y2; s03 += x0 * y3;
        s10 += x1 * y0; s11 += x1 * y1; s12 += x1 * y2; s13 += x1 * y3;
      }
      // prettier-ignore
      {
        out[i0 * width + j0] = s00; out[i0 * width + j1] = s01; out[i0 * width + j2] = s02; out[i0 * width + j3] = s03;
        out[i1 * width + j0] = s10; out[i1 * width + j1] = s11; out[i1 * width + j2] = s12; out[i1 * width + j3] = s13;
      }
    }
  }
  return product;
}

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
  for (let first = 0; first < rows; first += BAND_ROWS) {
    const band = timesTransposed(rowRange(a, 0, first + BAND_ROWS), rowRange(a, first, BAND_ROWS));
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
