import { levelOf, paletteOf, SERIES_COLOURS, toPixel, type ColourScale, type Palette } from './colours';
import type { Rect, Size } from './geometry';
import { tileRect, type Grid } from './grid';

/** A canvas's pixels. Rectangles are given in CSS pixels, and `density` turns them into these. */
export interface Raster extends Size {
  pixels: Uint32Array;
  density: number;
}

/** Translucent, so that it suits both themes. */
const TRACK = toPixel('rgba(128, 140, 160, 0.22)');

function edges({ density, width, height }: Raster, rect: Rect) {
  const snap = (position: number, limit: number) => Math.max(0, Math.min(limit, Math.round(position * density)));
  return {
    left: snap(rect.x, width),
    right: snap(rect.x + rect.width, width),
    top: snap(rect.y, height),
    bottom: snap(rect.y + rect.height, height),
  };
}

export function fillRect(raster: Raster, rect: Rect, pixel: number): void {
  const { pixels, width } = raster;
  const { left, right, top, bottom } = edges(raster, rect);
  for (let y = top; y < bottom; y++) pixels.fill(pixel, y * width + left, y * width + right);
}

/**
 * Stretches row-major values over a rectangle, without smoothing; NaN stays blank.
 * The cost follows the rectangle's area, however many values there are.
 */
export function paintPicture(raster: Raster, rect: Rect, values: ArrayLike<number>, shape: Size, palette: Palette) {
  const { pixels, width } = raster;
  const { pixels: table, low, high } = palette;
  const { left, right, top, bottom } = edges(raster, rect);
  const span = right - left;
  const columnsPerPixel = shape.width / span;
  let paintedRow = -1;
  for (let y = top; y < bottom; y++) {
    const row = Math.floor(((y - top + 0.5) * shape.height) / (bottom - top));
    const start = y * width + left;
    if (row === paintedRow) {
      pixels.copyWithin(start, start - width, start - width + span);
      continue;
    }
    paintedRow = row;
    const first = row * shape.width;
    for (let x = 0; x < span; x++) {
      const value = values[first + (((x + 0.5) * columnsPerPixel) | 0)];
      pixels[start + x] = Number.isNaN(value) ? 0 : table[levelOf(value, low, high)];
    }
  }
}

/** One bar per value, from zero: for rows that are not pictures. */
function paintProfile(raster: Raster, rect: Rect, values: ArrayLike<number>, palette: Palette) {
  const { pixels: table, low, high } = palette;
  const [negative, positive] = low < 0 ? [table[48], table[206]] : [table[136], table[136]];
  const yOf = (value: number) => rect.y + (rect.height * (high - Math.max(low, Math.min(high, value)))) / (high - low);
  const step = rect.width / values.length;
  const gap = step >= 4 ? 1 : 0;
  fillRect(raster, rect, TRACK);
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) continue;
    const y = yOf(Math.max(0, value));
    const bar = { x: rect.x + i * step, y, width: Math.max(1, step - gap), height: yOf(Math.min(0, value)) - y };
    fillRect(raster, bar, value < 0 ? negative : positive);
  }
}

const PROFILE_ASPECT = 1.6;
const BAR = toPixel(SERIES_COLOURS[2]);

const FRAME = toPixel('#8792a4');
const SMALLEST_FRAMED = 12;

/** Without it, white at a picture's edge melts into a light page, and black into a dark one. */
function frameRect(raster: Raster, rect: Rect): void {
  for (const y of [rect.y, rect.y + rect.height - 1]) fillRect(raster, { ...rect, y, height: 1 }, FRAME);
  for (const x of [rect.x, rect.x + rect.width - 1]) fillRect(raster, { ...rect, x, width: 1 }, FRAME);
}

export const tileAspect = (image?: Size) => (image ? image.width / image.height : PROFILE_ASPECT);

export interface TileValues {
  values: Float32Array | Uint8Array;
  image?: Size;
  scale: ColourScale;
  bars?: ArrayLike<number>;
}

export function paintTiles(raster: Raster, grid: Grid, { values, image, scale, bars }: TileValues): void {
  const palette = paletteOf(scale);
  const length = image ? image.width * image.height : Math.floor(values.length / grid.count);
  for (let index = 0; index < grid.count; index++) {
    const rect = tileRect(grid, index);
    const row = values.subarray(index * length, (index + 1) * length);
    if (row.length < length) break;
    if (image) paintPicture(raster, rect, row, image, palette);
    else paintProfile(raster, rect, row, palette);
    if (image && scale === 'grey' && rect.width >= SMALLEST_FRAMED) frameRect(raster, rect);
    if (!bars) continue;
    const track = { x: rect.x, y: rect.y + rect.height + 1, width: rect.width, height: grid.footer - 1 };
    fillRect(raster, track, TRACK);
    if (bars[index] > 0) fillRect(raster, { ...track, width: rect.width * Math.min(1, bars[index]) }, BAR);
  }
}
