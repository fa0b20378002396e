// Float64 arithmetic for what is no device's work. Nothing is allocated here: values are copied in, used and copied out.

import type { Kernels } from './helper';
import { instantiateKernels } from './kernels';

/** Row-major. A StoredMatrix is one, and so are a data set's values. */
export interface Rows {
  rows: number;
  columns: number;
  values: Uint8Array | Float32Array | Float64Array;
}

const BYTES = 8;
const PAGE_BYTES = 65_536;

/** A block of each operand, SIDE × DEPTH, stays in the second-level cache. */
const SIDE = 128;
const DEPTH = 256;
const [LEFT, RIGHT, OUT] = [0, SIDE * DEPTH, 2 * SIDE * DEPTH];
const WORKSPACE = OUT + SIDE * SIDE;

let kernels: Kernels;
let heap: WebAssembly.Memory;
let memory = new Float64Array();

/** Growing detaches every view. Vectors lie beyond a product's room, so a product among them never has to grow it. */
function reserve(length: number): void {
  if (length <= memory.length) return;
  if (!kernels) ({ kernels, memory: heap } = instantiateKernels());
  const start = Math.ceil(kernels.heapStart() / 64) * 64;
  heap.grow(Math.ceil((start + length * BYTES - heap.buffer.byteLength) / PAGE_BYTES));
  memory = new Float64Array(heap.buffer, start);
}

const addressOf = (index: number) => memory.byteOffset + index * BYTES;

function copyBlock({ columns, values }: Rows, top: number, rows: number, left: number, depth: number, to: number) {
  if (depth === columns) return memory.set(values.subarray(top * columns, (top + rows) * columns), to);
  for (let i = 0, from = top * columns + left; i < rows; i++, from += columns) {
    memory.set(values.subarray(from, from + depth), to + i * depth);
  }
}

/** A·Bᵀ [a.rows, b.rows] */
export function productsOf(a: Rows, b: Rows): Float64Array {
  reserve(WORKSPACE);
  const products = new Float64Array(a.rows * b.rows);
  for (let i = 0; i < a.rows; i += SIDE) {
    for (let j = 0; j < b.rows; j += SIDE) {
      const [rows, width] = [Math.min(SIDE, a.rows - i), Math.min(SIDE, b.rows - j)];
      const stride = Math.ceil(width / 4) * 4;
      memory.fill(0, OUT, OUT + rows * stride);
      for (let k = 0; k < a.columns; k += DEPTH) {
        const depth = Math.min(DEPTH, a.columns - k);
        copyBlock(a, i, rows, k, depth, LEFT);
        copyBlock(b, j, width, k, depth, RIGHT);
        kernels.addProducts(addressOf(LEFT), rows, addressOf(RIGHT), width, depth, addressOf(OUT), stride * BYTES);
      }
      for (let row = 0; row < rows; row++) {
        const [from, to] = [OUT + row * stride, (i + row) * b.rows + j];
        for (let column = 0; column < width; column++) products[to + column] = memory[from + column];
      }
    }
  }
  return products;
}

/** Numbered vectors of one length, for work that goes over them again and again. */
export interface Vectors {
  /** A view. */
  at(i: number): Float64Array;
  /** vᵢᵀvⱼ, over their first `length` values. */
  inner(i: number, j: number, length?: number): number;
  /** vᵢ += factor·vⱼ, likewise. */
  addScaled(i: number, factor: number, j: number, length?: number): void;
}

/** The rows of `first`, and then `more` zero vectors. They last until the next call, so not across a `yield`. */
export function vectorsOf({ rows, columns, values }: Rows, more = 0): Vectors {
  const end = WORKSPACE + (rows + more) * columns;
  reserve(end);
  memory.set(values, WORKSPACE);
  memory.fill(0, WORKSPACE + values.length, end);
  const { inner, addScaled } = kernels;
  const [start, stride] = [addressOf(WORKSPACE), columns * BYTES];
  return {
    at: (i) => memory.subarray(WORKSPACE + i * columns, WORKSPACE + (i + 1) * columns),
    inner: (i, j, length = columns) => inner(start + i * stride, start + j * stride, length),
    addScaled: (i, factor, j, length = columns) => addScaled(start + i * stride, factor, start + j * stride, length),
  };
}
