export function copyScaled(
  source: usize, sourceStride: usize, target: usize, targetStride: usize, rows: u32, columns: u32, scale: f32,
): void {
  const end = <usize>columns << 2;
  const factor = f32x4.splat(scale);
  for (; rows > 0; rows--, source += sourceStride, target += targetStride) {
    for (let at: usize = 0; at < end; at += 16) v128.store(target + at, f32x4.mul(factor, v128.load(source + at)));
  }
}

/** One row of bytes as floats: byte / 255. */
export function scaleBytes(source: usize, target: usize, columns: u32): void {
  const full = f32x4.splat(255);
  for (let column: u32 = 0; column < columns; column += 4) {
    const words = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(source + column)));
    v128.store(target + (column << 2), f32x4.div(f32x4.convert_i32x4_s(words), full));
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
