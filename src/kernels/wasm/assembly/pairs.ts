// Every row of x with every row of U, as device.ts describes.

import { mulAdd, sigmoid } from './maths';
import { softplusSum } from './units';

/** `room` holds a row of x. */
export function pairScores(
  first: u32, last: u32, room: usize,
  x: usize, stride: usize, columns: u32, us: usize, uStride: usize, count: u32, out: usize, outStride: usize,
): void {
  const end = <usize>columns << 2;
  for (let row = first; row < last; row++) {
    const own = x + row * stride;
    for (let t: u32 = 0, u = us; t < count; t++, u += uStride) {
      for (let at: usize = 0; at < end; at += 16) v128.store(room + at, f32x4.add(v128.load(own + at), v128.load(u + at)));
      store<f32>(out + row * outStride + (t << 2), load<f32>(u + end) + softplusSum(room, columns, 1));
    }
  }
}

/** out[r] = Σₙ weights[r, n]·σ(owns[r] + others[n]), followed by Σₙ weights[r, n] if `withTotal`. */
export function pairSlopes(
  first: u32, last: u32, room: usize, owns: usize, stride: usize, columns: u32, others: usize, othersStride: usize, count: u32,
  weights: usize, perRow: usize, perOther: usize, outs: usize, withTotal: bool,
): void {
  const end = <usize>columns << 2;
  for (let row = first; row < last; row++) {
    const own = owns + row * stride, out = outs + row * stride;
    let total: f32 = 0;
    for (let at: usize = 0; at < end; at += 16) v128.store(out + at, f32x4.splat(0));
    for (let n: u32 = 0, other = others; n < count; n++, other += othersStride) {
      const weight = load<f32>(weights + row * perRow + n * perOther);
      total += weight;
      for (let at: usize = 0; at < end; at += 16) {
        const slope = sigmoid(f32x4.add(v128.load(own + at), v128.load(other + at)));
        v128.store(out + at, mulAdd(f32x4.splat(weight), slope, v128.load(out + at)));
      }
    }
    if (withTotal) store<f32>(out + end, total);
  }
}
