import { copyScaled, transpose } from './copy';
import { PANEL_COLUMNS, strideOf, sumDenseRows, sumRows, widthOf, ZEROS } from './product';
import { combine } from './step';
import { activate, Distribution, Kind, sample } from './units';

/** With fewer rows than this, copying a panel together costs more than it saves. */
const ROWS_WORTH_PACKING: u32 = 32;

/**
 * The layer of device.ts, and its sample unless that is None. A tile is a panel of the output's columns in a band of its
 * rows, and is finished while it is in cache. A null `input` is all ones where its lists say. `room` holds a panel of Θ.
 */
export function layer(
  first: u32, last: u32, room: usize, panels: u32, bands: u32,
  lists: usize, listStride: usize, input: usize, rows: u32, depth: u32,
  theta: usize, thetaStride: usize, down: bool, withBias: bool, plus: usize, outs: usize, columns: u32,
  kind: Kind, beta: f32, betas: usize, base: usize, distribution: Distribution, key: u32,
): void {
  const inputStride = strideOf(depth), stride = strideOf(columns), height = (rows + bands - 1) / bands;
  for (let tile = first; tile < last; tile++) {
    const top = min((tile % bands) * height, rows), bottom = min(top + height, rows);
    const left = (tile / bands) * PANEL_COLUMNS, width = widthOf(tile / bands, panels, columns);
    const offset = <usize>left << 2, out = outs + offset;
    let panel = room, panelStride = strideOf(width);
    if (down) {
      transpose(theta + left * thetaStride, thetaStride, panel, panelStride, width, depth + <u32>withBias);
    } else if (height >= ROWS_WORTH_PACKING) {
      copyScaled(theta + offset, thetaStride, panel, panelStride, depth + <u32>withBias, width, 1);
    } else {
      panel = theta + offset;
      panelStride = thetaStride;
    }
    const bias = withBias ? panel + depth * panelStride : ZEROS;
    let row = top;
    if (input && width % 16 == 0) {
      while (row < bottom && load<u32>(lists + row * listStride) == depth) row++;
      row -= (row - top) & 1;
      sumDenseRows(width, depth, row - top, input + top * inputStride, inputStride, panel, panelStride, bias, out + top * stride, stride);
    }
    sumRows(
      width, lists + row * listStride, listStride, bottom - row, input ? input + row * inputStride : 0, inputStride,
      panel, panelStride, bias, out + row * stride, stride,
    );
    if (plus) combine(top, bottom, 0, out, out, stride, width, plus + offset, stride, 0, 1, 1, 0, 0);
    activate(top, bottom, 0, out, out, stride, width, kind, beta, betas, base ? base + offset : 0);
    if (distribution != Distribution.None) sample(top, bottom, 0, out, out, stride, width, distribution, key, left, columns);
  }
}
