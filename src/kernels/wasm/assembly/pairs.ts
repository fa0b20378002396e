// Every row of x with every row of U, as device.ts describes.

import { mulAdd, sigmoid } from './maths';
import { softplusSums } from './units';

/** One row of scores. `room` holds a row of x. */
export function pairScores(x: usize, columns: u32, u: usize, uStride: usize, count: u32, room: usize, out: usize): void {
  const end = <usize>columns << 2;
  for (; count > 0; count--, u += uStride, out += 4) {
    for (let at: usize = 0; at < end; at += 16) v128.store(room + at, f32x4.add(v128.load(x + at), v128.load(u + at)));
    store<f32>(out, load<f32>(u + end) + softplusSums(room, columns, 1));
  }
}

/** out = Σₙ weights[n]·σ(own + others[n]) for one row, and gives Σₙ weights[n]. */
export function pairSlopes(
  own: usize, columns: u32, others: usize, othersStride: usize, weights: usize, weightsStride: usize, count: u32, out: usize,
): f32 {
  const end = <usize>columns << 2;
  let total: f32 = 0;
  memory.fill(out, 0, end);
  for (; count > 0; count--, others += othersStride, weights += weightsStride) {
    const weight = v128.load32_splat(weights);
    total += load<f32>(weights);
    for (let at: usize = 0; at < end; at += 16) {
      const slope = sigmoid(f32x4.add(v128.load(own + at), v128.load(others + at)));
      v128.store(out + at, mulAdd(weight, slope, v128.load(out + at)));
    }
  }
  return total;
}
