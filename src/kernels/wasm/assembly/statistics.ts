// Σ scale·[v 1]ᵀ[h 1] over two terms, as one product with their rows stacked. An absent term has no rows.

import { copyScaled, transpose } from './copy';
import { listNonzeros, PANEL_COLUMNS, PANEL_STRIDE, strideOf, sumRows, widthOf, ZEROS } from './product';
import { sumColumns } from './reduce';
import { combine } from './step';

/** A longer float32 sum drifts, and its panel leaves the cache. So many rows of each term are summed at a time. */
const ROWS_PER_SUM: u32 = 256;

@inline
function rowsFrom(from: u32, rows: u32): u32 {
  return min(rows - min(from, rows), ROWS_PER_SUM);
}

/** Where a panel of the stack holds the rows that begin at `from`. */
@inline
function stackAt(stack: usize, panel: u32, width: u32, from: u32, rows0: u32, rows1: u32): usize {
  return stack + panel * (rows0 + rows1) * (PANEL_COLUMNS << 2) + (min(from, rows0) + min(from, rows1)) * strideOf(width);
}

function stackRows(h: usize, stride: usize, rows: u32, width: u32, scale: f32, to: usize, oneAt: u32, one: f32): void {
  copyScaled(h, stride, to, strideOf(width), rows, width, scale);
  if (oneAt < width) for (; rows > 0; rows--, to += strideOf(width)) store<f32>(to + (oneAt << 2), one * scale);
}

/** Stacks panels of scale·[h forB], and sums them, times `forC`, into the last row of the statistics. */
export function stackTerms(
  first: u32, last: u32, room: usize, panels: u32, columns: u32, stack: usize, rows0: u32, rows1: u32,
  h0: usize, h1: usize, scale0: f32, scale1: f32, forB: f32, forC: f32, lastRow: usize,
): void {
  const stride = strideOf(columns - 1);
  for (let panel = first; panel < last; panel++) {
    const left = panel * PANEL_COLUMNS, width = widthOf(panel, panels, columns), sums = lastRow + (left << 2);
    copyScaled(ZEROS, 0, sums, 0, 1, width, 1);
    for (let from: u32 = 0; from < max(rows0, rows1); from += ROWS_PER_SUM) {
      const count0 = rowsFrom(from, rows0), count1 = rowsFrom(from, rows1);
      const at = from * stride + (left << 2), to = stackAt(stack, panel, width, from, rows0, rows1);
      stackRows(h0 + at, stride, count0, width, scale0, to, columns - 1 - left, forB);
      stackRows(h1 + at, stride, count1, width, scale1, to + count0 * strideOf(width), columns - 1 - left, forB);
      copyScaled(ZEROS, 0, room, 0, 1, width, 1);
      sumColumns(to, strideOf(width), count0 + count1, width, forC, room);
      combine(0, 1, 0, sums, sums, 0, width, room, 0, 0, 1, 1, 0, 0);
    }
  }
}

/** The rows for these visible units, of which `first` is a multiple of 4. `room` holds their columns of v, and more. */
export function statistics(
  first: u32, last: u32, room: usize, panels: u32, columns: u32, stack: usize, rows0: u32, rows1: u32,
  v0: usize, v1: usize, vStride: usize, binary: bool, outs: usize,
): void {
  const units = last - first, stride = strideOf(columns);
  let from: u32 = 0;
  do {
    const count0 = rowsFrom(from, rows0), count1 = rowsFrom(from, rows1), at = from * vStride + (first << 2);
    // A transpose may write three rows and columns too many, and a list eight entries.
    const roomStride = strideOf(count0 + count1 + 16);
    const lists = room + (units + 3) * roomStride, more = lists + units * roomStride;
    transpose(v0 + at, vStride, room, roomStride, count0, units);
    transpose(v1 + at, vStride, room + (count0 << 2), roomStride, count1, units);
    listNonzeros(0, units, 0, room, roomStride, count0 + count1, lists, roomStride);
    for (let panel: u32 = 0; panel < panels; panel++) {
      const width = widthOf(panel, panels, columns), out = outs + first * stride + panel * (PANEL_COLUMNS << 2);
      sumRows(
        width, lists, roomStride, units, binary ? 0 : room, roomStride,
        stackAt(stack, panel, width, from, rows0, rows1), strideOf(width), ZEROS, from ? more : out, from ? PANEL_STRIDE : stride,
      );
      if (from) combine(0, units, 0, out, out, stride, width, more, PANEL_STRIDE, 0, 1, 1, 0, 0);
    }
    from += ROWS_PER_SUM;
  } while (from < max(rows0, rows1));
}
