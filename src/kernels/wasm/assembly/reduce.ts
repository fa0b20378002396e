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

/** Where each value stands between the least and the largest of its row: the hardmax or the rescaleRows of device.ts. */
export function ranks(first: u32, last: u32, room: usize, xs: usize, ys: usize, stride: usize, columns: u32, hardmax: bool): void {
  const end = <usize>columns << 2;
  for (let row = first; row < last; row++) {
    const x = xs + row * stride, y = ys + row * stride, any = v128.load32_splat(x);
    let least = any, largest = any;
    for (let at: usize = 0; at < end; at += 16) {
      const values = at + 16 > end ? v128.bitselect(v128.load(x + at), any, within(end - at)) : v128.load(x + at);
      least = f32x4.pmin(least, values);
      largest = f32x4.pmax(largest, values);
    }
    least = f32x4.pmin(least, v128.shuffle<f32>(least, least, 2, 3, 0, 1));
    least = f32x4.pmin(least, v128.shuffle<f32>(least, least, 1, 0, 3, 2));
    largest = f32x4.pmax(largest, v128.shuffle<f32>(largest, largest, 2, 3, 0, 1));
    largest = f32x4.pmax(largest, v128.shuffle<f32>(largest, largest, 1, 0, 3, 2));
    if (hardmax) {
      let wanted = f32x4.extract_lane(least, 0) != 0 || f32x4.extract_lane(largest, 0) != 0;
      for (let at: usize = 0; at < end; at += 16) {
        v128.store(y + at, f32x4.splat(0));
        const found = i32x4.bitmask(f32x4.eq(v128.load(x + at), largest));
        if (!found || !wanted) continue;
        store<f32>(y + at + (ctz(found) << 2), 1);
        wanted = false;
      }
    } else {
      const range = f32x4.pmax(f32x4.sub(largest, least), f32x4.splat(1e-12));
      for (let at: usize = 0; at < end; at += 16) v128.store(y + at, f32x4.div(f32x4.sub(v128.load(x + at), least), range));
    }
  }
}
