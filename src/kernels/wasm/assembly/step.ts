import { mulAdd, total } from './maths';

/**
 * The StepRule of device.ts over `rows` rows. Null moments are absent. `decays` holds each column's decay, so that the
 * biases' column can be spared.
 *
 * Unless `mu` is null it steps about the Offsets of device.ts, in the same pass. `lambda` and `ofC`, which is Δc, are
 * whole rows that end in zeros. It corrects b, and adds c's correction to `forC`.
 */
export function step(
  rows: u32, columns: u32, stride: usize, direction: usize, decays: usize,
  mu: usize, lambda: usize, ofC: usize, forC: usize,
  theta: usize, m: usize, s: usize, nextTheta: usize, nextM: usize, nextS: usize,
  mKeep: f32, mGain: f32, sKeep: f32, sGain: f32, sScale: f32, epsilon: f32, alongM: f32, alongG: f32,
): void {
  const keepM = f32x4.splat(mKeep), gainM = f32x4.splat(mGain);
  const keepS = f32x4.splat(sKeep), gainS = f32x4.splat(sGain);
  const scaleS = f32x4.splat(sScale), floor = f32x4.splat(epsilon);
  const byM = f32x4.splat(alongM), byG = f32x4.splat(alongG);
  const zero = f32x4.splat(0), b = <usize>(columns - 1) << 2;
  for (let row: usize = 0, i: usize = 0; row < <usize>rows * stride; row += stride, i += 4) {
    const ownMu = v128.load32_splat(mu + i), ofB = v128.load32_splat(direction + row + b);
    let forB = zero;
    for (let column: usize = 0; column < <usize>columns << 2; column += 16) {
      const at = row + column;
      const value = v128.load(theta + at);
      let g = f32x4.sub(f32x4.mul(v128.load(decays + column), value), v128.load(direction + at));
      if (mu) g = f32x4.add(g, mulAdd(ownMu, v128.load(ofC + column), f32x4.mul(ofB, v128.load(lambda + column))));
      let change = f32x4.mul(byG, g);
      if (m) {
        const mean = mulAdd(keepM, v128.load(m + at), f32x4.mul(gainM, g));
        v128.store(nextM + at, mean);
        change = mulAdd(byM, mean, change);
        if (s) {
          const square = mulAdd(keepS, v128.load(s + at), f32x4.mul(gainS, f32x4.mul(g, g)));
          v128.store(nextS + at, square);
          change = f32x4.div(change, f32x4.add(f32x4.sqrt(f32x4.mul(scaleS, square)), floor));
        }
      }
      v128.store(nextTheta + at, f32x4.sub(value, change));
      if (mu) {
        const offset = v128.load(lambda + column);
        // The padding may hold a NaN, which a product with 0 would keep.
        forB = mulAdd(v128.and(change, f32x4.ne(offset, zero)), offset, forB);
        v128.store(forC + column, mulAdd(ownMu, change, v128.load(forC + column)));
      }
    }
    if (mu) store<f32>(nextTheta + row + b, load<f32>(nextTheta + row + b) + total(forB));
  }
}

/** The Polynomial of device.ts over whole matrices, padding and all. */
export function combine(
  xs: usize, ys: usize, out: usize, bytes: usize, one: f32, byX: f32, byY: f32, byXY: f32, byXYY: f32,
): void {
  const constant = f32x4.splat(one), a = f32x4.splat(byX), b = f32x4.splat(byY);
  const c = f32x4.splat(byXY), d = f32x4.splat(byXYY);
  for (let at: usize = 0; at < bytes; at += 16) {
    const y = v128.load(ys + at);
    v128.store(out + at, mulAdd(v128.load(xs + at), mulAdd(mulAdd(d, y, c), y, a), mulAdd(b, y, constant)));
  }
}
