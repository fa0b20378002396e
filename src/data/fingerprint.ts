// Knowing rows again by their values, whatever file they come in.

import type { Examples } from './dataset';

function mix(x: number): number {
  const product = Math.imul(x ^ (x >>> 16), 0x7feb352d);
  return product ^ (product >>> 15);
}

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

/** A byte counts as the number that it is. −0 is 0, and every NaN is the same. */
function hashOf(value: number): number {
  float[0] = Number.isNaN(value) ? Infinity : value + 0;
  return mix(bits[0]);
}

const BYTE_HASHES = new Int32Array(256).map((_, byte) => hashOf(byte));

const known = new WeakMap<Examples['values'], Int32Array>();

/** 32 bits for each row. Model files hold these, so they must never be worked out in another way. */
export function rowHashes({ rows, values }: Examples): Int32Array {
  if (known.has(values)) return known.get(values)!;
  const columns = values.length / rows;
  const factors = new Int32Array(columns).map((_, column) => mix(mix(column + 1)) | 1);
  const isBytes = values instanceof Uint8Array;
  const hashes = new Int32Array(rows).map((_, row) => {
    let total = 0;
    for (let column = 0, at = row * columns; column < columns; column++, at++)
      total = (total + Math.imul(isBytes ? BYTE_HASHES[values[at]] : hashOf(values[at]), factors[column])) | 0;
    return total;
  });
  known.set(values, hashes);
  return hashes;
}
