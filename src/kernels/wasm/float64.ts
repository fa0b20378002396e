// Float64 arithmetic for what is no device's work. Values are copied into one workspace, used and copied out.

import type { Draws } from '../draws';
import { roundUp } from './heap';
import { Threads } from './threads';

/** Row-major. A StoredMatrix is one, and so are a data set's values. */
export interface Rows {
  rows: number;
  columns: number;
  values: Uint8Array | Float32Array | Float64Array;
}

const BYTES = 8;

/** Operands are copied in blocks of SIDE × DEPTH, and multiplied in tiles that stay in the second-level cache. */
const SIDE = 512;
const DEPTH = 256;
const TILE = 64;
const [LEFT, RIGHT, OUT] = [0, SIDE * DEPTH, 2 * SIDE * DEPTH];
const PRODUCT_ROOM = OUT + SIDE * SIDE;
const MORE_ROOM = 2 ** 21;

let threads: Threads;
let memory: Float64Array = new Float64Array();

/** Vectors lie beyond a product's room, so a product among them never has to replace the workspace. */
function reserve(length: number): void {
  if (length <= memory.length && !threads.lost) return;
  threads?.dispose();
  threads = Threads.open();
  // Room to spare costs nothing until it is touched, and saves starting again.
  const room = length + MORE_ROOM;
  const start = threads.heap.take(room * BYTES);
  memory = new Float64Array(threads.heap.bytes.buffer, start, room);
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
  reserve(PRODUCT_ROOM);
  const products = new Float64Array(a.rows * b.rows);
  for (let i = 0; i < a.rows; i += SIDE) {
    for (let j = 0; j < b.rows; j += SIDE) {
      const [rows, width] = [Math.min(SIDE, a.rows - i), Math.min(SIDE, b.rows - j)];
      const stride = roundUp(width, 4);
      memory.fill(0, OUT, OUT + rows * stride);
      for (let k = 0; k < a.columns; k += DEPTH) {
        const depth = Math.min(DEPTH, a.columns - k);
        copyBlock(a, i, rows, k, depth, LEFT);
        copyBlock(b, j, width, k, depth, RIGHT);
        const count = Math.ceil(rows / TILE) * Math.ceil(width / TILE);
        threads.run({ count, size: 1, work: 2 * rows * width * depth }, [
          'addProducts',
          [TILE, addressOf(LEFT), rows, addressOf(RIGHT), width, depth, addressOf(OUT), stride * BYTES],
        ]);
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
  /** A ← HAH with H = I − vᵢvᵢᵀ and vᵢᵀvᵢ = 2, where the vectors before vᵢ hold A's lower triangle. It overwrites vⱼ. */
  reflect(i: number, j: number): void;
}

/** The rows of `first`, and then `more` zero vectors. They last until the next call, so not across a `yield`. */
export function vectorsOf({ rows, columns, values }: Rows, more = 0): Vectors {
  const end = PRODUCT_ROOM + (rows + more) * columns;
  reserve(end);
  memory.set(values, PRODUCT_ROOM);
  memory.fill(0, PRODUCT_ROOM + values.length, end);
  const { inner, addScaled, reflect } = threads.kernels;
  const [start, stride] = [addressOf(PRODUCT_ROOM), columns * BYTES];
  return {
    at: (i) => memory.subarray(PRODUCT_ROOM + i * columns, PRODUCT_ROOM + (i + 1) * columns),
    inner: (i, j, length = columns) => inner(start + i * stride, start + j * stride, length),
    addScaled: (i, factor, j, length = columns) => addScaled(start + i * stride, factor, start + j * stride, length),
    reflect: (i, j) => reflect(start, stride, i, start + i * stride, start + j * stride),
  };
}

/** As in assembly/float64.ts. */
const BLOCK_ROWS = 8;

/**
 * Gives a search for the k rows of `known` that are nearest to each point [points, k], nearest first and ties in their
 * order. A far row is given up early, the sooner the more that the first of the `columns` tell rows apart.
 */
export function nearestAmong(known: Rows, columns: number[], k: number): (points: Rows) => Rows {
  const [width, blocks] = [roundUp(columns.length || 1, 4), Math.ceil(known.rows / BLOCK_ROWS)];
  const packed = new Float64Array(blocks * width * BLOCK_ROWS);
  for (let i = 0; i < blocks * BLOCK_ROWS; i++) {
    const at = (i - (i % BLOCK_ROWS)) * width + (i % BLOCK_ROWS);
    if (i >= known.rows) packed[at] = Infinity;
    else
      for (let j = 0; j < columns.length; j++)
        packed[at + j * BLOCK_ROWS] = known.values[i * known.columns + columns[j]];
  }
  return ({ rows, columns: stride, values }) => {
    const [points, lists] = [packed.length, packed.length + rows * width];
    reserve(lists + 2 * rows * k);
    memory.set(packed);
    memory.fill(0, points, lists);
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < columns.length; j++) memory[points + i * width + j] = values[i * stride + columns[j]];
    }
    const numbers = [addressOf(points), width, addressOf(0), blocks, k, addressOf(lists)];
    threads.byRows(rows, packed.length, 'nearest', numbers);
    return { rows, columns: k, values: new Float64Array(rows * k).map((_, at) => memory[lists + 2 * at + 1]) };
  };
}

/** So many draws are in the workspace at a time. */
const DRAWS = 2 ** 16;

/** For each draw in turn, a column k in proportion to aᵢₖ·bⱼₖ, where i and j are the draw's entries in `ofA` and `ofB`. */
export function pickColumns(a: Rows, ofA: Int32Array, b: Rows, ofB: Int32Array, draws: Draws): Int32Array {
  const start = a.values.length + b.values.length;
  reserve(start + 3 * DRAWS);
  memory.set(a.values);
  memory.set(b.values, a.values.length);
  const triples = memory.subarray(start);
  const numbers = [addressOf(start), addressOf(0), addressOf(a.values.length), a.columns];
  const picks = new Int32Array(ofA.length);
  for (let first = 0; first < picks.length; first += DRAWS) {
    const count = Math.min(DRAWS, picks.length - first);
    for (let i = 0; i < count; i++) {
      triples[3 * i] = ofA[first + i];
      triples[3 * i + 1] = ofB[first + i];
      triples[3 * i + 2] = draws.uniform();
    }
    threads.byRows(count, 12 * a.columns, 'pickColumns', numbers);
    for (let i = 0; i < count; i++) picks[first + i] = triples[3 * i + 2];
  }
  return picks;
}
