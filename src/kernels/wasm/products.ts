import type { Direction } from '../device';
import { sizeOf, strideOf, type Heap, type HeapMatrix } from './heap';
import type { Kernels } from './kernels';

/** Eight vectors of sums fit the registers; the last panel may take a ninth, such as the biases' column. */
const PANEL_COLUMNS = 32;
const WIDEST_PANEL = 36;
/** With fewer rows than this, copying a panel together costs more than it saves. */
const ROWS_WORTH_PACKING = 32;

/** A longer float32 sum drifts, and its panel leaves the cache. */
const ROWS_PER_SUM = 256;

export interface HeapTerm {
  v: HeapMatrix;
  h: HeapMatrix;
  scale: number;
  only?: Direction;
}

function forEachPanel(columns: number, work: (first: number, width: number) => void): void {
  let first = 0;
  for (; columns - first > WIDEST_PANEL; first += PANEL_COLUMNS) work(first, PANEL_COLUMNS);
  work(first, columns - first);
}

/** Matrix products, one panel of columns at a time, so that the rows being summed stay in cache. */
export class Products {
  /** A row of zeros, for sums that start from nothing. */
  private readonly zeros: number;

  constructor(
    private readonly kernels: Kernels,
    private readonly heap: Heap,
  ) {
    this.zeros = heap.take(strideOf(WIDEST_PANEL));
  }

  /** out = bias + input·W, or the same with Θ transposed. */
  layer(input: HeapMatrix, theta: HeapMatrix, direction: Direction, withBias: boolean, out: HeapMatrix): void {
    const { kernels } = this;
    const depth = input.columns;
    const weights = input.binary ? 0 : input.address;
    this.withLists(input.address, input.rows, depth, (lists, room) =>
      forEachPanel(out.columns, (first, width) => {
        let panel = room;
        let stride = strideOf(width);
        if (direction === 'down') {
          kernels.transpose(theta.rowAddress(first), theta.stride, panel, stride, width, depth + Number(withBias));
        } else if (input.rows >= ROWS_WORTH_PACKING) {
          kernels.copyScaled(
            theta.address + first * 4,
            theta.stride,
            panel,
            stride,
            depth + Number(withBias),
            width,
            1,
          );
        } else {
          panel = theta.address + first * 4;
          stride = theta.stride;
        }
        const bias = withBias ? panel + depth * stride : this.zeros;
        const target = out.address + first * 4;
        kernels.sumRows(width, lists, input.rows, weights, input.stride, panel, stride, bias, target, out.stride);
      }),
    );
  }

  /** out = Σ scale·[v 1]ᵀ[h 1] */
  statistics(terms: HeapTerm[], out: HeapMatrix): void {
    this.stackedProduct(terms, 0, out, out.address);
    const size = sizeOf(out.rows, out.columns);
    for (let from = ROWS_PER_SUM; terms.some(({ v }) => v.rows > from); from += ROWS_PER_SUM) {
      const part = this.heap.take(size);
      this.stackedProduct(terms, from, out, part);
      this.kernels.combine(out.address, part, out.address, out.rows * out.stride, 0, 1, 1, 0, 0);
      this.heap.giveBack(part, size);
    }
  }

  /** The statistics of the rows that begin at `from`, as one product with the terms stacked, laid out as `out` is. */
  private stackedProduct(terms: HeapTerm[], from: number, out: HeapMatrix, address: number): void {
    const { kernels, heap } = this;
    const only = terms.at(0)?.only;
    const rowsOf = ({ rows }: HeapMatrix) => Math.max(Math.min(rows - from, ROWS_PER_SUM), 0);
    const depth = terms.reduce((sum, { v }) => sum + rowsOf(v), 0);
    // The transpose of the last term may write three columns too many.
    const stackedSize = sizeOf(out.rows, depth + 3);
    const stackedStride = strideOf(depth + 3);
    const stacked = heap.take(stackedSize);
    let filled = 0;
    for (const { v } of terms) {
      kernels.transpose(v.rowAddress(from), v.stride, stacked + filled * 4, stackedStride, rowsOf(v), v.columns);
      filled += rowsOf(v);
    }
    const lastRow = (stacked + (out.rows - 1) * stackedStride) / 4;
    heap.floats.fill(only === 'down' ? 0 : 1, lastRow, lastRow + depth);

    const weights = terms.every(({ v }) => v.binary) ? 0 : stacked;
    const sum = (lists: number, panel: number) =>
      forEachPanel(out.columns, (first, width) => {
        const stride = strideOf(width);
        let row = panel;
        for (const { h, scale } of terms) {
          const rows = rowsOf(h);
          kernels.copyScaled(h.rowAddress(from) + first * 4, h.stride, row, stride, rows, width, scale);
          if (first + width === out.columns) {
            for (let r = 0; r < rows; r++) heap.floats[(row + r * stride) / 4 + width - 1] = only === 'up' ? 0 : scale;
          }
          row += rows * stride;
        }
        const target = address + first * 4;
        kernels.sumRows(width, lists, out.rows, weights, stackedStride, panel, stride, this.zeros, target, out.stride);
      });
    this.withLists(stacked, out.rows, depth, sum, stackedStride);
    heap.giveBack(stacked, stackedSize);
  }

  /** Lends `work` the lists of a matrix's nonzero columns, and room for one panel of the other factor. */
  private withLists(
    address: number,
    rows: number,
    depth: number,
    work: (lists: number, panel: number) => void,
    stride = strideOf(depth),
  ): void {
    const panelSize = sizeOf(depth + 1, WIDEST_PANEL);
    const size = panelSize + rows * (4 + 2 * depth) + 16;
    const room = this.heap.take(size);
    this.kernels.listNonzeros(address, stride, rows, depth, room + panelSize);
    work(room + panelSize, room);
    this.heap.giveBack(room, size);
  }
}
