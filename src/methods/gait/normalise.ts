import type { ImageShape } from '../../data/dataset';
import { clamp } from '../../learning/numbers';
import type { Body, Mask } from './masks';

/** (1−α)(1−β)I₀₀ + α(1−β)I₁₀ + (1−α)βI₀₁ + αβI₁₁, where α and β are the fractional parts of x and y. */
export function bilinear(values: ArrayLike<number>, { height, width }: ImageShape, atX: number, atY: number): number {
  const x = clamp(atX, 0, width - 1);
  const y = clamp(atY, 0, height - 1);
  const alpha = x - Math.floor(x);
  const beta = y - Math.floor(y);
  const at = Math.floor(y) * width + Math.floor(x);
  const right = alpha > 0 ? 1 : 0;
  const below = beta > 0 ? width : 0;
  return (
    (1 - beta) * ((1 - alpha) * values[at] + alpha * values[at + right]) +
    beta * ((1 - alpha) * values[at + below] + alpha * values[at + below + right])
  );
}

/** The body at height `side` in a square, in proportion, with its centroid on the middle line and facing right. */
export function normalise(body: Body, side: number, mirrored = false): Mask {
  const { mask, width, height } = body;
  let [area, moment] = [0, 0];
  for (let at = 0; at < mask.length; at++) {
    area += mask[at];
    moment += mask[at] * (at % width);
  }
  const scale = side / height;
  const square = new Uint8Array(side * side);
  for (let x = 0; x < side; x++) {
    const sourceX = moment / area + ((mirrored ? -1 : 1) * (x + 0.5 - side / 2)) / scale;
    if (sourceX < -0.5 || sourceX > width - 0.5) continue;
    for (let y = 0; y < side; y++) {
      if (bilinear(mask, body, sourceX, (y + 0.5) / scale - 0.5) >= 0.5) square[y * side + x] = 1;
    }
  }
  return square;
}
