import { COLUMN_STRIDE, mulAdd, total, within } from './maths';

/** Σ xⱼyⱼ over one row. Four sums, as each addition waits for the one before it. */
function dot(x: usize, y: usize, columns: u32): f32 {
  const end = <usize>columns << 2;
  let a = f32x4.splat(0), b = a, c = a, d = a;
  let at: usize = 0;
  for (; at + 64 <= end; at += 64) {
    a = mulAdd(v128.load(x + at), v128.load(y + at), a);
    b = mulAdd(v128.load(x + at, 16), v128.load(y + at, 16), b);
    c = mulAdd(v128.load(x + at, 32), v128.load(y + at, 32), c);
    d = mulAdd(v128.load(x + at, 48), v128.load(y + at, 48), d);
  }
  for (; at < end; at += 16) a = f32x4.add(a, v128.and(f32x4.mul(v128.load(x + at), v128.load(y + at)), within(end - at)));
  return total(f32x4.add(f32x4.add(a, b), f32x4.add(c, d)));
}

/** A null `plus` is zero. */
export function rowDots(
  first: u32, last: u32, room: usize, x: usize, stride: usize, columns: u32, y: usize, yStride: usize, plus: usize, out: usize,
): void {
  for (let row = first; row < last; row++) {
    const sum = dot(x + row * stride, y + row * yStride, columns);
    store<f32>(out + row * COLUMN_STRIDE, plus ? load<f32>(plus + row * COLUMN_STRIDE) + sum : sum);
  }
}

/** sums += scale·Σ x[r] */
export function sumColumns(x: usize, stride: usize, rows: u32, columns: u32, scale: f32, sums: usize): void {
  const factor = f32x4.splat(scale);
  for (; rows > 0; rows--, x += stride) {
    for (let at: usize = 0; at < <usize>columns << 2; at += 16) {
      v128.store(sums + at, mulAdd(factor, v128.load(x + at), v128.load(sums + at)));
    }
  }
}
