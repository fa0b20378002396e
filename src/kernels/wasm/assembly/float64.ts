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

/** A ← HAH with H = I − uuᵀ and uᵀu = 2, on the lower triangle of a symmetric A. `w` is room for a row. */
export function reflect(a: usize, stride: usize, size: u32, u: usize, w: usize): void {
  for (let i: u32 = 0, row = a; i < size; i++, row += stride) {
    // w = Au, where a row of the triangle is a column too.
    const end = <usize>i << 3, own = load<f64>(u + end), owns = f64x2.splat(own);
    let at: usize = 0, s0 = f64x2.splat(0), s1 = s0;
    for (; at + 32 <= end; at += 32) {
      const x0 = v128.load(row + at), x1 = v128.load(row + at, 16);
      s0 = plusProduct(s0, x0, v128.load(u + at));
      s1 = plusProduct(s1, x1, v128.load(u + at, 16));
      v128.store(w + at, plusProduct(v128.load(w + at), x0, owns));
      v128.store(w + at, plusProduct(v128.load(w + at, 16), x1, owns), 16);
    }
    let sum = total(f64x2.add(s0, s1)) + load<f64>(row + end) * own;
    for (; at < end; at += 8) {
      sum += load<f64>(row + at) * load<f64>(u + at);
      store<f64>(w + at, load<f64>(w + at) + load<f64>(row + at) * own);
    }
    store<f64>(w + end, sum);
  }
  addScaled(w, -inner(u, w, size) / 2, u, size);
  for (let i: u32 = 0, row = a; i < size; i++, row += stride) {
    // A −= uwᵀ + wuᵀ
    const end = <usize>(i + 1) << 3, byW = -load<f64>(u + (i << 3)), byU = -load<f64>(w + (i << 3));
    const byWs = f64x2.splat(byW), byUs = f64x2.splat(byU);
    let at: usize = 0;
    for (; at + 16 <= end; at += 16) {
      v128.store(row + at, plusProduct(plusProduct(v128.load(row + at), byWs, v128.load(w + at)), byUs, v128.load(u + at)));
    }
    if (at < end) store<f64>(row + at, load<f64>(row + at) + byW * load<f64>(w + at) + byU * load<f64>(u + at));
  }
}

@inline
function plusSquare(sum: v128, x: v128, y: v128): v128 {
  const difference = f64x2.sub(x, y);
  return plusProduct(sum, difference, difference);
}

/** Puts a (distance, row) pair into a sorted list of k, behind any that it ties with. */
@inline
function rank(list: usize, k: u32, distance: f64, row: u32): void {
  let at = list + ((k - 1) << 4);
  if (distance < load<f64>(at)) {
    for (; at > list && distance < load<f64>(at - 16); at -= 16) v128.store(at, v128.load(at - 16));
    store<f64>(at, distance);
    store<f64>(at, row, 8);
  }
}

@inline
function rankPair(list: usize, k: u32, distances: v128, row: u32): void {
  rank(list, k, f64x2.extract_lane(distances, 0), row);
  rank(list, k, f64x2.extract_lane(distances, 1), row + 1);
}

/**
 * For each point, the list of its k nearest rows. Those lie in blocks of eight, column by column, and a block is left as
 * soon as all eight are too far. `columns` is a multiple of 4.
 */
export function nearest(
  first: u32, last: u32, room: usize, points: usize, columns: u32, rows: usize, blocks: u32, k: u32, lists: usize,
): void {
  for (let point = first; point < last; point++) {
    const x = points + ((point * columns) << 3), end = x + (columns << 3), list = lists + ((point * k) << 4);
    for (let i: u32 = 0; i < k; i++) v128.store(list + (i << 4), f64x2(Infinity, 0));
    for (let block: u32 = 0; block < blocks; block++) {
      const bound = v128.load64_splat(list + ((k - 1) << 4));
      let s0 = f64x2.splat(0), s1 = s0, s2 = s0, s3 = s0, near = true;
      for (let at = x, y = rows + ((block * columns) << 6); near && at < end; ) {
        for (const stop = at + 32; at < stop; at += 8, y += 64) {
          const value = v128.load64_splat(at);
          s0 = plusSquare(s0, value, v128.load(y));
          s1 = plusSquare(s1, value, v128.load(y, 16));
          s2 = plusSquare(s2, value, v128.load(y, 32));
          s3 = plusSquare(s3, value, v128.load(y, 48));
        }
        near = v128.any_true(f64x2.lt(f64x2.pmin(f64x2.pmin(s0, s1), f64x2.pmin(s2, s3)), bound));
      }
      if (!near) continue;
      rankPair(list, k, s0, 8 * block);
      rankPair(list, k, s1, 8 * block + 2);
      rankPair(list, k, s2, 8 * block + 4);
      rankPair(list, k, s3, 8 * block + 6);
    }
  }
}

/**
 * Each draw is (i, j, u), and its u becomes the first k at which the running sum of aᵢₖ·bⱼₖ exceeds u times the whole.
 * The sums that do not are counted, as a search's branches would be mispredicted.
 */
export function pickColumns(first: u32, last: u32, room: usize, draws: usize, a: usize, b: usize, columns: u32): void {
  const stride = <usize>columns << 3;
  for (let draw = draws + first * 24; draw < draws + last * 24; draw += 24) {
    const x = a + <usize>load<f64>(draw) * stride, y = b + <usize>load<f64>(draw, 8) * stride;
    const target = f64x2.splat(load<f64>(draw, 16) * inner(x, y, columns));
    let before = f64x2.splat(0), passed = i64x2.splat(0);
    // An odd last column is picked when all the others are passed.
    for (let at: usize = 0; at + 16 <= stride; at += 16) {
      const pair = f64x2.mul(v128.load(x + at), v128.load(y + at));
      const both = f64x2.add(pair, v128.shuffle<f64>(pair, pair, 1, 0));
      passed = i64x2.sub(passed, f64x2.le(f64x2.add(before, v128.shuffle<f64>(pair, both, 0, 3)), target));
      before = f64x2.add(before, both);
    }
    store<f64>(draw, min<u32>(i32x4.extract_lane(passed, 0) + i32x4.extract_lane(passed, 2), columns - 1), 16);
  }
}

/** out += A·Bᵀ, in square tiles that are numbered row by row. */
export function addProducts(
  first: u32, last: u32, room: usize, side: u32, a: usize, rows: u32, b: usize, width: u32, length: u32, out: usize, outStride: usize,
): void {
  const across = (width + side - 1) / side, stride = <usize>length << 3;
  for (let tile = first; tile < last; tile++) {
    const i = (tile / across) * side, j = (tile % across) * side;
    addTile(a + i * stride, min(side, rows - i), b + j * stride, min(side, width - j), length, out + i * outStride + (j << 3), outStride);
  }
}

/**
 * Eight sums at once, which share their loads. A's rows are read in twos and B's in fours, and `out` has room for what
 * lies past their ends.
 */
function addTile(a: usize, rows: u32, b: usize, width: u32, length: u32, out: usize, outStride: usize): void {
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
