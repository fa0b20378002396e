// How matrices lie in textures. The GLSL side of each layout is in shaders/layout.ts.
import type { TextureShape } from './texture';

export interface Size {
  rows: number;
  columns: number;
}

const texelsPerRow = (columns: number) => Math.ceil(columns / 4);

/** A line a row and four columns a texel. The padding is always 0. */
export function floatsShape({ rows, columns }: Size): TextureShape {
  return { format: 'floats', width: Math.max(1, texelsPerRow(columns)), height: Math.max(1, rows) };
}

/**
 * [x 1], twice over, in blocks of 32 rows × 128 columns. A block takes 32 texels of two lines. Bit n of a texel's four
 * words stands for one texel of `floatsShape`: the nth along a row in the first line, the nth down in the second.
 */
export function bitsShape({ rows, columns }: Size): TextureShape {
  return { format: 'bits', width: 32 * Math.ceil((columns + 1) / 128), height: 2 * Math.max(1, Math.ceil(rows / 32)) };
}

/** A sequence of texels, wrapped at a power of two so that finding one takes no division. */
export function foldedShape(format: TextureShape['format'], texels: number, foldBits: number): TextureShape {
  const length = Math.max(1, texels);
  return { format, width: Math.min(length, 2 ** foldBits), height: Math.ceil(length / 2 ** foldBits) };
}

export const paddedTexels = ({ rows, columns }: Size) => rows * texelsPerRow(columns);

/** Row-major values are already in the layout of `floatsShape`. */
export const needsNoPadding = ({ columns }: Size) => columns % 4 === 0;

function restride<Values extends Float32Array | Uint8Array>(values: Values, size: Size, from: number, to: number) {
  if (needsNoPadding(size)) return values;
  const result = new (values.constructor as new (length: number) => Values)(size.rows * to);
  for (let row = 0; row < size.rows; row++)
    result.set(values.subarray(row * from, row * from + size.columns), row * to);
  return result;
}

export function padRows<Values extends Float32Array | Uint8Array>(values: Values, size: Size): Values {
  if (values.length !== size.rows * size.columns) {
    throw new Error(`${values.length} values do not make a ${size.rows} × ${size.columns} matrix.`);
  }
  return restride(values, size, size.columns, 4 * texelsPerRow(size.columns));
}

export function unpadRows(values: Float32Array, size: Size): Float32Array {
  return restride(values.subarray(0, 4 * paddedTexels(size)), size, 4 * texelsPerRow(size.columns), size.columns);
}
