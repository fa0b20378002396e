// Constants live in memory: V8 rebuilds a vector literal from integer registers at every use, where a load is one step.
export const ONE = memory.data<f32>([1]);
const HALF = memory.data<f32>([0.5]);
const QUARTER = memory.data<f32>([0.25]);
const MINUS_LOG2_E = memory.data<f32>([-1.442695041]);
const LN_2 = memory.data<f32>([0.6931471806]);
/** Within 2^±60, products of probabilities stay clear of slow denormal numbers. */
const EXPONENT_RANGE = memory.data<f32>([-60, 60]);
/** Adding 1.5 · 2²³ rounds to an integer, which is left in the low bits. */
const ROUNDER = memory.data<f32>([12582912]);
/** Least-squares fits: (2ˣ − 1)/x on ±½, and sin(2πx)/x in x² on ±¼. */
const EXP2 = memory.data<f32>([0.6931468558, 0.2402223786, 0.05550893057, 0.00967170722, 0.001321867729]);
const SINE = memory.data<f32>([6.28318516, -41.34165491, 81.60099705, -76.54962907, 39.5355917]);
/** The series of ln((1 + x)/(1 − x))/x in x². */
const ATANH = memory.data<f32>([2, 0.6666666667, 0.4, 0.2857142857, 0.2222222222]);
const ROOT_HALF = memory.data<f32>([0.7071067812]);
const HASH = memory.data<u32>([0x7feb352d, 0x846ca68b]);
const ALMOST_ONE = memory.data<f32>([0.99999994]);
export const GOLDEN_RATIO: u32 = 0x9e3779b9;
/** Of a matrix with one value a row. */
export const COLUMN_STRIDE: usize = 64;

@inline
export function all(constant: usize): v128 {
  return v128.load32_splat(constant);
}

@inline
export function mulAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

@inline
export function total(x: v128): f32 {
  return f32x4.extract_lane(x, 0) + f32x4.extract_lane(x, 1) + f32x4.extract_lane(x, 2) + f32x4.extract_lane(x, 3);
}

/** A mask of the lanes that lie in the first `bytes` of a vector. */
@inline
export function within(bytes: usize): v128 {
  return i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(<i32>bytes));
}

@inline
function quartic(x: v128, coefficients: usize): v128 {
  let y = mulAdd(all(coefficients + 16), x, all(coefficients + 12));
  y = mulAdd(y, x, all(coefficients + 8));
  y = mulAdd(y, x, all(coefficients + 4));
  return mulAdd(y, x, all(coefficients));
}

/** e⁻ˣ */
@inline
export function expMinus(x: v128): v128 {
  const power = f32x4.pmin(f32x4.pmax(f32x4.mul(x, all(MINUS_LOG2_E)), all(EXPONENT_RANGE)), all(EXPONENT_RANGE + 4));
  const rounded = f32x4.add(power, all(ROUNDER));
  const fraction = f32x4.sub(power, f32x4.sub(rounded, all(ROUNDER)));
  return i32x4.add(mulAdd(quartic(fraction, EXP2), fraction, all(ONE)), i32x4.shl(rounded, 23));
}

@inline
export function sigmoid(x: v128): v128 {
  return f32x4.div(all(ONE), f32x4.add(all(ONE), expMinus(x)));
}

/** For positive x = 2ᵉ·m, with m between √½ and √2. */
@inline
export function log(x: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(x, all(ROOT_HALF)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  const ratio = f32x4.div(f32x4.sub(mantissa, all(ONE)), f32x4.add(mantissa, all(ONE)));
  const logMantissa = f32x4.mul(ratio, quartic(f32x4.mul(ratio, ratio), ATANH));
  return mulAdd(f32x4.convert_i32x4_s(exponent), all(LN_2), logMantissa);
}

/** index · GOLDEN_RATIO for four indices in a row. */
@inline
export function counters(first: u32): v128 {
  return i32x4.mul(i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3)), i32x4.splat(GOLDEN_RATIO));
}

/** As in random.ts. The top 23 bits become the mantissa of a number in [1, 2). */
@inline
export function uniform(key: v128, counter: v128): v128 {
  let x = i32x4.add(key, counter);
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 16)), all(HASH));
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 15)), all(HASH + 4));
  return f32x4.sub(v128.or(i32x4.shr_u(x, 9), all(ONE)), all(ALMOST_ONE));
}

@inline
export function normal(key: v128, counter: v128): v128 {
  const halfSquare = f32x4.neg(log(uniform(key, counter)));
  // cos 2πu = sin 2π(|u − ½| − ¼)
  const turn = f32x4.sub(f32x4.abs(f32x4.sub(uniform(v128.not(key), counter), all(HALF))), all(QUARTER));
  const cosine = f32x4.mul(turn, quartic(f32x4.mul(turn, turn), SINE));
  return f32x4.mul(f32x4.sqrt(f32x4.add(halfSquare, halfSquare)), cosine);
}
