export function copyScaled(
  source: usize, sourceStride: usize, target: usize, targetStride: usize, rows: u32, columns: u32, scale: f32,
): void {
  const end = <usize>columns << 2;
  const factor = f32x4.splat(scale);
  for (; rows > 0; rows--, source += sourceStride, target += targetStride) {
    for (let at: usize = 0; at < end; at += 16) v128.store(target + at, f32x4.mul(factor, v128.load(source + at)));
  }
}

@inline
function storeScaled(target: usize, words: v128, full: v128): void {
  v128.store(target, f32x4.div(f32x4.convert_i32x4_s(words), full));
}

/** The rows of a table that `order` names. A byte becomes byte / 255. */
export function gather(
  first: u32, last: u32, room: usize, table: usize, valueBytes: u32, order: usize, out: usize, stride: usize, columns: u32,
): void {
  const full = f32x4.splat(255);
  for (let row = first; row < last; row++) {
    let source = table + <usize>load<f32>(order + (row << 2)) * columns * valueBytes;
    let target = out + row * stride;
    if (valueBytes > 1) copyScaled(source, 0, target, 0, 1, columns, 1);
    else for (const end = source + columns; source < end; source += 16, target += 64) {
      const low = v128.load8x8_u(source), high = v128.load8x8_u(source, 8);
      storeScaled(target, i32x4.extend_low_i16x8_u(low), full);
      storeScaled(target + 16, i32x4.extend_high_i16x8_u(low), full);
      storeScaled(target + 32, i32x4.extend_low_i16x8_u(high), full);
      storeScaled(target + 48, i32x4.extend_high_i16x8_u(high), full);
    }
  }
}

/** In whole 4×4 blocks: it reads and writes up to three rows and columns past the ends. */
export function transpose(
  source: usize, sourceStride: usize, target: usize, targetStride: usize, rows: u32, columns: u32,
): void {
  for (let row: u32 = 0; row < rows; row += 4) {
    let from = source + <usize>row * sourceStride;
    let to = target + (row << 2);
    for (const end = from + (columns << 2); from < end; from += 16, to += targetStride << 2) {
      const a = v128.load(from);
      const b = v128.load(from + sourceStride);
      const c = v128.load(from + 2 * sourceStride);
      const d = v128.load(from + 3 * sourceStride);
      const abLow = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
      const abHigh = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
      const cdLow = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
      const cdHigh = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
      v128.store(to, v128.shuffle<f64>(abLow, cdLow, 0, 2));
      v128.store(to + targetStride, v128.shuffle<f64>(abLow, cdLow, 1, 3));
      v128.store(to + 2 * targetStride, v128.shuffle<f64>(abHigh, cdHigh, 0, 2));
      v128.store(to + 3 * targetStride, v128.shuffle<f64>(abHigh, cdHigh, 1, 3));
    }
  }
}
