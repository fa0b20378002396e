// Pictures of 0 and 1, row-major.

import type { ImageShape } from '../../data/dataset';

export type Mask = Uint8Array;

/** |frame − background| > threshold */
export function foreground(frame: Uint8Array, background: Uint8Array, threshold: number): Mask {
  const mask = new Uint8Array(frame.length);
  for (let i = 0; i < mask.length; i++) if (Math.abs(frame[i] - background[i]) > threshold) mask[i] = 1;
  return mask;
}

/** Erosion and then dilation by a 3 × 3 square: what is left is every such square that fits. */
export function opening(mask: Mask, { height, width }: ImageShape): Mask {
  const opened = new Uint8Array(mask.length);
  const fullAround = (at: number) => mask[at - 1] & mask[at] & mask[at + 1];
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      if (!(mask[at] && fullAround(at) && fullAround(at - width) && fullAround(at + width))) continue;
      for (let row = at - width; row <= at + width; row += width) opened[row - 1] = opened[row] = opened[row + 1] = 1;
    }
  }
  return opened;
}

/** Clears from `mask` the region that holds `start`, and returns its pixels. */
function takeRegion(mask: Mask, { height, width }: ImageShape, start: number, diagonally: boolean): number[] {
  const region = [start];
  mask[start] = 0;
  for (let next = 0; next < region.length; next++) {
    const x0 = region[next] % width;
    const y0 = (region[next] - x0) / width;
    for (let y = Math.max(y0 - 1, 0); y <= Math.min(y0 + 1, height - 1); y++) {
      for (let x = Math.max(x0 - 1, 0); x <= Math.min(x0 + 1, width - 1); x++) {
        if (!mask[y * width + x] || !(diagonally || x === x0 || y === y0)) continue;
        mask[y * width + x] = 0;
        region.push(y * width + x);
      }
    }
  }
  return region;
}

/** A shape cut to its bounding box, with the place of that box in the frame. */
export interface Body extends ImageShape {
  left: number;
  top: number;
  mask: Mask;
}

function cutOut(region: number[], frameWidth: number): Body {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const at of region) {
    const x = at % frameWidth;
    const y = (at - x) / frameWidth;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  const [width, height] = [right - left + 1, bottom - top + 1];
  const mask = new Uint8Array(width * height);
  for (const at of region) mask[(Math.floor(at / frameWidth) - top) * width + (at % frameWidth) - left] = 1;
  return { left, top, width, height, mask };
}

/** Fills each 4-connected gap that does not reach the edge. */
function fillHoles(body: Body): Body {
  const { width, height, mask } = body;
  const gaps = mask.map((on) => 1 - on);
  for (let at = 0; at < gaps.length; at++) {
    const onEdge = at < width || at >= (height - 1) * width || at % width === 0 || at % width === width - 1;
    if (gaps[at] && onEdge) takeRegion(gaps, body, at, false);
  }
  return { ...body, mask: mask.map((on, at) => on | gaps[at]) };
}

/** The largest 8-connected component, with its holes filled. */
export function largestBody(mask: Mask, shape: ImageShape): Body | undefined {
  const left = mask.slice();
  let largest: number[] = [];
  for (let at = left.indexOf(1); at >= 0; at = left.indexOf(1, at)) {
    const region = takeRegion(left, shape, at, true);
    if (region.length > largest.length) largest = region;
  }
  return largest.length > 0 ? fillHoles(cutOut(largest, shape.width)) : undefined;
}

/** The body where it stood in the frame. */
export function placed(body: Body | undefined, { height, width }: ImageShape): Mask {
  const mask = new Uint8Array(height * width);
  for (let y = 0; body && y < body.height; y++) {
    mask.set(body.mask.subarray(y * body.width, (y + 1) * body.width), (body.top + y) * width + body.left);
  }
  return mask;
}
