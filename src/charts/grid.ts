import type { Point, Rect, Size } from './geometry';

/** Equal tiles in rows, in whole CSS pixels. */
export interface Grid extends Size {
  count: number;
  columns: number;
  tile: Size;
  /** From one tile's corner to the next one's. */
  pitch: Point;
  /** The height that a bar, and the line of space above it, take under each tile. */
  footer: number;
}

export interface GridRequest {
  count: number;
  /** A tile's width over its height. */
  aspect: number;
  columns?: number;
  bars?: boolean;
  leastGap?: number;
}

function gridWith(columns: number, box: Size, { count, aspect, bars, leastGap = 1 }: GridRequest): Grid {
  const rows = Math.max(1, Math.ceil(count / columns));
  const room = Math.min(box.width / columns, box.height / rows);
  const gap = Math.max(room < 20 ? 1 : room < 40 ? 2 : 4, leastGap);
  const footer = bars ? Math.min(7, 2 * gap + 1) : 0;
  const widest = (box.width + gap) / columns - gap;
  const tallest = (box.height + gap) / rows - gap - footer;
  const width = Math.min(widest, tallest * aspect);
  const tile = { width: Math.max(1, Math.floor(width)), height: Math.max(1, Math.floor(width / aspect)) };
  const pitch = { x: tile.width + gap, y: tile.height + footer + gap };
  return { count, columns, tile, pitch, footer, width: columns * pitch.x - gap, height: rows * pitch.y - gap };
}

const overflow = (grid: Grid, box: Size) => Math.max(0, grid.width - box.width, grid.height - box.height);
const emptyPlaces = ({ count, columns }: Grid) => (columns - (count % columns)) % columns;
/** A full last row is worth slightly smaller tiles. */
const merit = (grid: Grid) => grid.tile.width * (emptyPlaces(grid) === 0 ? 1.06 : 1) - emptyPlaces(grid) / 1000;

/** The grid with the largest tiles that fits the box. */
export function fitGrid(box: Size, request: GridRequest): Grid {
  if (request.columns) return gridWith(request.columns, box, request);
  let best = gridWith(1, box, request);
  for (let columns = 2; columns <= Math.min(request.count, box.width); columns++) {
    const grid = gridWith(columns, box, request);
    if ((overflow(best, box) - overflow(grid, box) || merit(grid) - merit(best)) > 0) best = grid;
  }
  return best;
}

export function tileRect({ columns, pitch, tile }: Grid, index: number): Rect {
  return { x: (index % columns) * pitch.x, y: Math.floor(index / columns) * pitch.y, ...tile };
}

/** The tile at a point. A gap belongs to the tile before it, so that no click falls through. */
export function tileAt({ columns, pitch, count }: Grid, { x, y }: Point): number | undefined {
  const column = Math.floor(x / pitch.x);
  const index = Math.floor(y / pitch.y) * columns + column;
  return x >= 0 && y >= 0 && column < columns && index < count ? index : undefined;
}
