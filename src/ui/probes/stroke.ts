import type { Point, Size } from '../../charts/geometry';
import { clamp } from '../../learning/numbers';

/** Below this side a picture is a pattern of cells, which a stroke fills whole. */
const SMALLEST_SOFT = 14;
/** MNIST's strokes are about 2.7 pixels wide in 28. */
const PEN_RADIUS = 1.35 / 28;

export const isCoarse = ({ width, height }: Size) => Math.min(width, height) < SMALLEST_SOFT;

function distanceToSegment(x: number, y: number, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
}

export interface Brush {
  /** 1 draws and 0 erases. */
  ink: 0 | 1;
  /** In pen widths. */
  size: number;
}

/** A copy of a picture with a line on it. Points are in pixels of the picture, from its top left corner. */
export function withStroke(values: Float32Array, image: Size, from: Point, to: Point, { ink, size }: Brush) {
  const radius = size * PEN_RADIUS * Math.min(image.width, image.height);
  const coarse = isCoarse(image);
  const snap = ({ x, y }: Point) => (coarse ? { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 } : { x, y });
  const [start, end] = [snap(from), snap(to)];
  return values.map((value, i) => {
    const distance = distanceToSegment((i % image.width) + 0.5, Math.floor(i / image.width) + 0.5, start, end);
    const cover = coarse ? Number(distance < 0.5) : clamp(radius + 0.5 - distance, 0, 1);
    return ink ? Math.max(value, cover) : Math.min(value, 1 - cover);
  });
}
