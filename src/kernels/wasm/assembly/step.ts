import { mulAdd, total } from './maths';

/** `moments` and `centred` are literals wherever this is inlined, so that no loop asks about them. */
@inline
function stepRows(
  moments: u32, centred: bool, first: u32, last: u32, columns: u32, stride: usize, direction: usize, decays: usize,
  mu: usize, lambda: usize, ofC: usize, forC: usize,
  theta: usize, m: usize, s: usize, nextTheta: usize, nextM: usize, nextS: usize,
  mKeep: f32, mGain: f32, sKeep: f32, sGain: f32, sScale: f32, epsilon: f32, alongM: f32, alongG: f32,
): void {
  const keepM = f32x4.splat(mKeep), gainM = f32x4.splat(mGain);
  const keepS = f32x4.splat(sKeep), gainS = f32x4.splat(sGain);
  const scaleS = f32x4.splat(sScale), floor = f32x4.splat(epsilon);
  const byM = f32x4.splat(alongM), byG = f32x4.splat(alongG);
  const zero = f32x4.splat(0), b = <usize>(columns - 1) << 2;
  for (let i = first; i < last; i++) {
    const row = i * stride;
    const ownMu = centred ? v128.load32_splat(mu + (i << 2)) : zero;
    const ofB = centred ? v128.load32_splat(direction + row + b) : zero;
    let forB = zero;
    for (let column: usize = 0; column <= b; column += 16) {
      const at = row + column;
      const value = v128.load(theta + at);
      const offset = centred ? v128.load(lambda + column) : zero;
      let g = f32x4.sub(f32x4.mul(v128.load(decays + column), value), v128.load(direction + at));
      if (centred) g = f32x4.add(g, mulAdd(ownMu, v128.load(ofC + column), f32x4.mul(ofB, offset)));
      let change = f32x4.mul(byG, g);
      if (moments > 0) {
        const mean = mulAdd(keepM, v128.load(m + at), f32x4.mul(gainM, g));
        v128.store(nextM + at, mean);
        change = mulAdd(byM, mean, change);
      }
      if (moments > 1) {
        const square = mulAdd(keepS, v128.load(s + at), f32x4.mul(gainS, f32x4.mul(g, g)));
        v128.store(nextS + at, square);
        change = f32x4.div(change, f32x4.add(f32x4.sqrt(f32x4.mul(scaleS, square)), floor));
      }
      v128.store(nextTheta + at, f32x4.sub(value, change));
      if (centred) {
        // The padding may hold a NaN, which a product with 0 would keep.
        forB = mulAdd(v128.and(change, f32x4.ne(offset, zero)), offset, forB);
        v128.store(forC + column, mulAdd(ownMu, change, v128.load(forC + column)));
      }
    }
    if (centred) store<f32>(nextTheta + row + b, load<f32>(nextTheta + row + b) + total(forB));
  }
}

@inline
function stepWithMoments(
  centred: bool, first: u32, last: u32, columns: u32, stride: usize, direction: usize, decays: usize,
  mu: usize, lambda: usize, ofC: usize, forC: usize,
  theta: usize, m: usize, s: usize, nextTheta: usize, nextM: usize, nextS: usize,
  mKeep: f32, mGain: f32, sKeep: f32, sGain: f32, sScale: f32, epsilon: f32, alongM: f32, alongG: f32,
): void {
  if (s) stepRows(
    2, centred, first, last, columns, stride, direction, decays, mu, lambda, ofC, forC,
    theta, m, s, nextTheta, nextM, nextS, mKeep, mGain, sKeep, sGain, sScale, epsilon, alongM, alongG,
  );
  else if (m) stepRows(
    1, centred, first, last, columns, stride, direction, decays, mu, lambda, ofC, forC,
    theta, m, s, nextTheta, nextM, nextS, mKeep, mGain, sKeep, sGain, sScale, epsilon, alongM, alongG,
  );
  else stepRows(
    0, centred, first, last, columns, stride, direction, decays, mu, lambda, ofC, forC,
    theta, m, s, nextTheta, nextM, nextS, mKeep, mGain, sKeep, sGain, sScale, epsilon, alongM, alongG,
  );
}

/**
 * The StepRule of device.ts. Null moments are absent. `decays` holds each column's decay, so that the biases' column can
 * be spared.
 *
 * Unless `mu` is null it steps about the Offsets of device.ts, in the same pass. `lambda` and `ofC`, which is Δc, are
 * whole rows that end in zeros. It corrects b, and leaves c's correction in `forCs`, a row for each band of rows.
 */
export function step(
  first: u32, last: u32, room: usize, columns: u32, stride: usize, direction: usize, decays: usize,
  mu: usize, lambda: usize, ofC: usize, forCs: usize, bandRows: u32,
  theta: usize, m: usize, s: usize, nextTheta: usize, nextM: usize, nextS: usize,
  mKeep: f32, mGain: f32, sKeep: f32, sGain: f32, sScale: f32, epsilon: f32, alongM: f32, alongG: f32,
): void {
  const forC = forCs + (first / bandRows) * stride;
  if (mu) {
    for (let at: usize = 0; at < stride; at += 16) v128.store(forC + at, f32x4.splat(0));
    stepWithMoments(
      true, first, last, columns, stride, direction, decays, mu, lambda, ofC, forC,
      theta, m, s, nextTheta, nextM, nextS, mKeep, mGain, sKeep, sGain, sScale, epsilon, alongM, alongG,
    );
  } else stepWithMoments(
    false, first, last, columns, stride, direction, decays, mu, lambda, ofC, forC,
    theta, m, s, nextTheta, nextM, nextS, mKeep, mGain, sKeep, sGain, sScale, epsilon, alongM, alongG,
  );
}

/** The Polynomial of device.ts. */
export function combine(
  first: u32, last: u32, room: usize, xs: usize, out: usize, stride: usize, columns: u32, ys: usize, yStride: usize,
  one: f32, byX: f32, byY: f32, byXY: f32, byXYY: f32,
): void {
  const constant = f32x4.splat(one), a = f32x4.splat(byX), b = f32x4.splat(byY);
  const c = f32x4.splat(byXY), d = f32x4.splat(byXYY);
  for (let row = first; row < last; row++) {
    for (let at = row * stride, end = at + (columns << 2), yAt = ys + row * yStride; at < end; at += 16, yAt += 16) {
      const y = v128.load(yAt);
      v128.store(out + at, mulAdd(v128.load(xs + at), mulAdd(mulAdd(d, y, c), y, a), mulAdd(b, y, constant)));
    }
  }
}
