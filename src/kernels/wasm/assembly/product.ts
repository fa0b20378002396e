// A·B as sums of the rows of B that A's nonzero entries pick. States are mostly zeros, so this skips most of the work.
// A row's list is a u32 count followed by that many u16 column numbers.

/** Eight vectors of sums fit the registers; the last panel may take a ninth, such as the biases' column. */
export const PANEL_COLUMNS: u32 = 32;
/** Of the widest panel. */
export const PANEL_STRIDE: usize = 192;
/** For sums that start from nothing. */
export const ZEROS = memory.data(<i32>PANEL_STRIDE, 16);

/** For each byte, the positions of its set bits, as eight u16. It lies past the data that every new instance rewrites. */
@inline
function bitPositions(): usize {
  return (__heap_base + 15) & ~15;
}

export function heapStart(): usize {
  return bitPositions() + 256 * 16;
}

@inline
export function widthOf(panel: u32, panels: u32, columns: u32): u32 {
  return panel + 1 < panels ? PANEL_COLUMNS : columns - panel * PANEL_COLUMNS;
}

/** Whole cache lines a row. */
@inline
export function strideOf(columns: u32): usize {
  return ((columns << 2) + 63) & ~63;
}

export function prepareLists(): void {
  for (let byte: u32 = 0; byte < 256; byte++) {
    let at = bitPositions() + (byte << 4);
    for (let bits = byte; bits != 0; bits &= bits - 1, at += 2) store<u16>(at, <u16>ctz(bits));
  }
}

/** Eight columns a step, without a branch: branches on random states are mispredicted. */
export function listNonzeros(
  from: u32, last: u32, room: usize, a: usize, stride: usize, columns: u32, list: usize, listStride: usize,
): void {
  const zero = f32x4.splat(0);
  const eight = i16x8.splat(8);
  a += from * stride;
  list += from * listStride;
  for (; from < last; from++, a += stride, list += listStride) {
    let next = list + 4;
    let first = i16x8.splat(0);
    for (let at = a, end = a + (columns << 2); at < end; at += 32, first = i16x8.add(first, eight)) {
      const on = i16x8.narrow_i32x4_s(f32x4.ne(v128.load(at), zero), f32x4.ne(v128.load(at, 16), zero));
      const bits = i16x8.bitmask(on);
      v128.store(next, i16x8.add(first, v128.load(bitPositions() + (bits << 4))));
      next += popcnt(bits) << 1;
    }
    while (next > list + 4 && <u32>load<u16>(next - 2) >= columns) next -= 2;
    store<u32>(list, <u32>(next - list - 4) >> 1);
  }
}

@inline
function add(sum: v128, value: v128, weighted: bool, weight: v128): v128 {
  return f32x4.add(sum, weighted ? f32x4.mul(value, weight) : value);
}

/** `vectors` and `weighted` are literals wherever this is inlined, so each width keeps its sums in registers. */
@inline
function sumRowsOfWidth(
  vectors: u32, weighted: bool,
  list: usize, listStride: usize, rows: u32, a: usize, aStride: usize, panel: usize, panelStride: usize,
  start: usize, out: usize, outStride: usize,
): void {
  for (; rows > 0; rows--, list += listStride, a += aStride, out += outStride) {
    let s0 = v128.load(start), s1 = v128.load(start, 16), s2 = v128.load(start, 32);
    let s3 = v128.load(start, 48), s4 = v128.load(start, 64), s5 = v128.load(start, 80);
    let s6 = v128.load(start, 96), s7 = v128.load(start, 112), s8 = v128.load(start, 128);
    const end = list + 4 + (load<u32>(list) << 1);
    for (let entry = list + 4; entry < end; entry += 2) {
      const column = <usize>load<u16>(entry);
      const row = panel + column * panelStride;
      const weight = weighted ? v128.load32_splat(a + (column << 2)) : s0;
      s0 = add(s0, v128.load(row), weighted, weight);
      if (vectors > 1) s1 = add(s1, v128.load(row, 16), weighted, weight);
      if (vectors > 2) s2 = add(s2, v128.load(row, 32), weighted, weight);
      if (vectors > 3) s3 = add(s3, v128.load(row, 48), weighted, weight);
      // Never true. V8 would load a whole row before it adds any, run out of registers and keep a sum in memory; a use
      // of the first sums here makes it add them first.
      if (vectors > 5 && row == 0) v128.store(out, v128.or(v128.or(s0, s1), v128.or(s2, s3)));
      if (vectors > 4) s4 = add(s4, v128.load(row, 64), weighted, weight);
      if (vectors > 5) s5 = add(s5, v128.load(row, 80), weighted, weight);
      if (vectors > 6) s6 = add(s6, v128.load(row, 96), weighted, weight);
      if (vectors > 7) s7 = add(s7, v128.load(row, 112), weighted, weight);
      if (vectors > 8) s8 = add(s8, v128.load(row, 128), weighted, weight);
    }
    v128.store(out, s0);
    if (vectors > 1) v128.store(out, s1, 16);
    if (vectors > 2) v128.store(out, s2, 32);
    if (vectors > 3) v128.store(out, s3, 48);
    if (vectors > 4) v128.store(out, s4, 64);
    if (vectors > 5) v128.store(out, s5, 80);
    if (vectors > 6) v128.store(out, s6, 96);
    if (vectors > 7) v128.store(out, s7, 112);
    if (vectors > 8) v128.store(out, s8, 128);
  }
}

@inline
function sumRowsOfKind(
  weighted: bool, columns: u32,
  list: usize, listStride: usize, rows: u32, a: usize, aStride: usize, panel: usize, panelStride: usize,
  start: usize, out: usize, outStride: usize,
): void {
  // A matrix's rows are padded to 16 columns, so a width may be rounded up that far.
  if (columns > 32) sumRowsOfWidth(9, weighted, list, listStride, rows, a, aStride, panel, panelStride, start, out, outStride);
  else if (columns > 20) sumRowsOfWidth(8, weighted, list, listStride, rows, a, aStride, panel, panelStride, start, out, outStride);
  else if (columns > 16) sumRowsOfWidth(5, weighted, list, listStride, rows, a, aStride, panel, panelStride, start, out, outStride);
  else sumRowsOfWidth(4, weighted, list, listStride, rows, a, aStride, panel, panelStride, start, out, outStride);
}

/** out[r] = start + Σ A[r, k]·panel[k] over list r, for a panel of up to 36 columns. A null `a` is all ones. */
export function sumRows(
  columns: u32, list: usize, listStride: usize, rows: u32, a: usize, aStride: usize, panel: usize, panelStride: usize,
  start: usize, out: usize, outStride: usize,
): void {
  if (a) sumRowsOfKind(true, columns, list, listStride, rows, a, aStride, panel, panelStride, start, out, outStride);
  else sumRowsOfKind(false, columns, list, listStride, rows, a, aStride, panel, panelStride, start, out, outStride);
}

/**
 * As sumRows for rows of A that have no zeros, and with the same sums. Two rows share each load of the panel, which is
 * what one row at a time waits for. `rows` is even, and `columns` a multiple of 16.
 */
export function sumDenseRows(
  columns: u32, depth: u32, rows: u32, a: usize, aStride: usize, panel: usize, panelStride: usize,
  start: usize, out: usize, outStride: usize,
): void {
  for (let left: usize = 0; left < <usize>columns << 2; left += 64) {
    for (let row: u32 = 0; row < rows; row += 2) {
      let s0 = v128.load(start + left), s1 = v128.load(start + left, 16), s2 = v128.load(start + left, 32), s3 = v128.load(start + left, 48);
      let t0 = s0, t1 = s1, t2 = s2, t3 = s3;
      for (let at = a + row * aStride, end = at + (depth << 2), b = panel + left; at < end; at += 4, b += panelStride) {
        const x = v128.load32_splat(at), y = v128.load32_splat(at + aStride);
        const b0 = v128.load(b), b1 = v128.load(b, 16);
        s0 = add(s0, b0, true, x); t0 = add(t0, b0, true, y);
        s1 = add(s1, b1, true, x); t1 = add(t1, b1, true, y);
        // Never true, as above.
        if (b == 0) v128.store(out, v128.or(v128.or(s0, s1), v128.or(t0, t1)));
        const b2 = v128.load(b, 32), b3 = v128.load(b, 48);
        s2 = add(s2, b2, true, x); t2 = add(t2, b2, true, y);
        s3 = add(s3, b3, true, x); t3 = add(t3, b3, true, y);
      }
      const to = out + row * outStride + left;
      v128.store(to, s0); v128.store(to, s1, 16); v128.store(to, s2, 32); v128.store(to, s3, 48);
      v128.store(to + outStride, t0); v128.store(to + outStride, t1, 16); v128.store(to + outStride, t2, 32); v128.store(to + outStride, t3, 48);
    }
  }
}
