// The hot loops of methods/, in float64. Rows are not padded: an odd last value is loaded beside a zero.

@inline
function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

@inline
function total(sums: v128): f64 {
  return f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
}

@inline
function pairAt(at: usize, left: usize): v128 {
  return left > 8 ? v128.load(at) : v128.load64_zero(at);
}

/** aᵀb, in four sums that do not wait for each other. */
export function inner(a: usize, b: usize, length: u32): f64 {
  const end = a + (length << 3);
  let s0 = f64x2.splat(0), s1 = s0, s2 = s0, s3 = s0;
  for (; a + 64 <= end; a += 64, b += 64) {
    s0 = plusProduct(s0, v128.load(a), v128.load(b));
    s1 = plusProduct(s1, v128.load(a, 16), v128.load(b, 16));
    s2 = plusProduct(s2, v128.load(a, 32), v128.load(b, 32));
    s3 = plusProduct(s3, v128.load(a, 48), v128.load(b, 48));
  }
  for (; a < end; a += 16, b += 16) s0 = plusProduct(s0, pairAt(a, end - a), pairAt(b, end - a));
  return total(f64x2.add(f64x2.add(s0, s1), f64x2.add(s2, s3)));
}

/** a += factor·b */
export function addScaled(a: usize, factor: f64, b: usize, length: u32): void {
  const end = a + (length << 3);
  const factors = f64x2.splat(factor);
  for (; a + 32 <= end; a += 32, b += 32) {
    v128.store(a, plusProduct(v128.load(a), factors, v128.load(b)));
    v128.store(a, plusProduct(v128.load(a, 16), factors, v128.load(b, 16)), 16);
  }
  for (; a < end; a += 8, b += 8) store<f64>(a, load<f64>(a) + factor * load<f64>(b));
}

/**
 * out += A·Bᵀ, eight sums at once, which share their loads. A's rows are read in twos and B's in fours, and `out` has
 * room for what lies past their ends.
 */
export function addProducts(a: usize, rows: u32, b: usize, width: u32, length: u32, out: usize, outStride: usize): void {
  const stride = <usize>length << 3;
  const whole = stride & ~15;
  for (let i: u32 = 0; i < rows; i += 2, a += 2 * stride, out += 2 * outStride) {
    for (let j: u32 = 0; j < width; j += 4) {
      const a1 = a + stride, b0 = b + <usize>j * stride, b1 = b0 + stride, b2 = b1 + stride, b3 = b2 + stride;
      let s00 = f64x2.splat(0), s01 = s00, s02 = s00, s03 = s00, s10 = s00, s11 = s00, s12 = s00, s13 = s00;
      for (let k: usize = 0; k < whole; k += 16) {
        const x0 = v128.load(a + k), x1 = v128.load(a1 + k);
        const y0 = v128.load(b0 + k), y1 = v128.load(b1 + k), y2 = v128.load(b2 + k), y3 = v128.load(b3 + k);
        s00 = plusProduct(s00, x0, y0); s10 = plusProduct(s10, x1, y0);
        s01 = plusProduct(s01, x0, y1); s11 = plusProduct(s11, x1, y1);
        s02 = plusProduct(s02, x0, y2); s12 = plusProduct(s12, x1, y2);
        s03 = plusProduct(s03, x0, y3); s13 = plusProduct(s13, x1, y3);
      }
      const at = out + (j << 3);
      finishPair(at, s00, s01, a, b0, b1, whole, stride);
      finishPair(at + 16, s02, s03, a, b2, b3, whole, stride);
      finishPair(at + outStride, s10, s11, a1, b0, b1, whole, stride);
      finishPair(at + outStride + 16, s12, s13, a1, b2, b3, whole, stride);
    }
  }
}

/** Adds two neighbouring sums to `out`, with the products of an odd last column. */
@inline
function finishPair(out: usize, s0: v128, s1: v128, a: usize, b0: usize, b1: usize, whole: usize, stride: usize): void {
  let sums = f64x2.add(v128.shuffle<f64>(s0, s1, 0, 2), v128.shuffle<f64>(s0, s1, 1, 3));
  if (whole < stride) {
    const last = v128.load64_lane(b1 + whole, v128.load64_zero(b0 + whole), 1);
    sums = plusProduct(sums, v128.load64_splat(a + whole), last);
  }
  v128.store(out, f64x2.add(v128.load(out), sums));
}
