// How matrices lie in textures. The GLSL side of each layout is in shaders/layout.ts.
import type { TextureShape } from './texture';

export interface Size {
  rows: number;
  columns: number;
}

const groupsOf = (size: number, count: number) => Math.max(1, Math.ceil(count / size));

/** The width and height of a matrix in each layout. */
const EXTENTS = {
  /** A line a row and four columns a texel. The padding is always 0. */
  plain: ({ rows, columns }) => [groupsOf(4, columns), groupsOf(1, rows)],
  /** Plain rows dealt out to four layers, so that one fragment writes a 4 × 4 block and its rows share their reads. */
  stacked: ({ rows, columns }) => [groupsOf(4, columns), groupsOf(4, rows)],
  /** Row-major values that run on from line to line, as TensorFlow.js and typed arrays have them. */
  flat: ({ rows, columns }) => [groupsOf(4, columns), groupsOf(1, rows)],
  /**
   * [x 1], twice over, in blocks of 32 rows × 128 columns. A block takes 32 texels of two lines. Bit n of a texel's
   * four words stands for one plain texel: the nth along a row in the first line, the nth down in the second.
   */
  bits: ({ rows, columns }) => [32 * groupsOf(128, columns + 1), 2 * groupsOf(32, rows)],
} satisfies Record<string, (size: Size) => [number, number]>;

export type Layout = keyof typeof EXTENTS;

export function matrixShape(layout: Layout, size: Size): TextureShape {
  const [width, height] = EXTENTS[layout](size);
  return { format: layout, width, height };
}

/** A sequence of texels, wrapped at a power of two so that finding one takes no division. */
export function foldedShape(format: TextureShape['format'], texels: number, foldBits: number): TextureShape {
  return { format, width: Math.min(Math.max(1, texels), 2 ** foldBits), height: groupsOf(2 ** foldBits, texels) };
}

/** Fills each row out to whole texels with 0. */
export function padRows<Values extends Float32Array | Uint8Array>(values: Values, { rows, columns }: Size): Values {
  if (values.length !== rows * columns) {
    throw new Error(`${values.length} values do not make a ${rows} × ${columns} matrix.`);
  }
  if (columns % 4 === 0) return values;
  const stride = 4 * groupsOf(4, columns);
  const padded = new (values.constructor as new (length: number) => Values)(rows * stride);
  for (let row = 0; row < rows; row++) padded.set(values.subarray(row * columns, (row + 1) * columns), row * stride);
  return padded;
}
