// A layer's parameters are one matrix Θ = [[W, b], [cᵀ, 0]], so that one product gives every gradient and one step
// moves them all.

import { normal } from '../kernels/random';
import { columnOf } from './numbers';

/** W [visible, hidden], the visible bias b and the hidden bias c. */
export interface Weights {
  W: Float32Array;
  b: Float32Array;
  c: Float32Array;
}

export function joinWeights({ W, b, c }: Weights): Float32Array {
  const width = c.length + 1;
  const theta = new Float32Array((b.length + 1) * width);
  b.forEach((bias, i) => {
    theta.set(W.subarray(i * c.length, (i + 1) * c.length), i * width);
    theta[i * width + c.length] = bias;
  });
  theta.set(c, b.length * width);
  return theta;
}

/** `width` is the number of Θ's columns: hidden + 1. */
export function splitWeights(theta: Float32Array, width: number): Weights {
  const visible = theta.length / width - 1;
  const hidden = width - 1;
  const W = new Float32Array(visible * hidden);
  for (let i = 0; i < visible; i++) W.set(theta.subarray(i * width, i * width + hidden), i * hidden);
  return { W, b: columnOf(theta, width, hidden, visible), c: theta.slice(visible * width, -1) };
}

/** W ~ N(0, spread²), c = 0 */
export function initialWeights(b: Float32Array, hidden: number, spread: number, key: number): Weights {
  const W = new Float32Array(b.length * hidden).map((_, i) => spread * normal(key, i));
  return { W, b, c: new Float32Array(hidden) };
}
