import type { ImageShape } from '../dataset';
import type { NdArray } from './nd-array';

/** Row-major, from 0 for black to 255 for white, whatever the file's depth. More than eight bits give fractions. */
export interface GreyPicture extends ImageShape {
  pixels: Uint8Array | Float32Array;
}

/** The weights of ITU-R BT.601, which Pillow and OpenCV also use. */
const luma = (samples: ArrayLike<number>, at: number, step: number) =>
  0.299 * samples[at] + 0.587 * samples[at + step] + 0.114 * samples[at + 2 * step];

/** Grey, grey and alpha, RGB or RGBA samples from 0 to `max`, as grey on white paper. The colour `clear` is transparent. */
export function toGrey(
  samples: ArrayLike<number>,
  { height, width }: ImageShape,
  max: number,
  clear?: Uint16Array,
): GreyPicture {
  const deep = max > 255;
  const pixels = new (deep ? Float32Array : Uint8Array)(height * width);
  const channels = samples.length / pixels.length;
  for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += channels) {
    const grey = channels < 3 ? samples[at] : luma(samples, at, 1);
    const opacity =
      channels % 2 === 0
        ? samples[at + channels - 1] / max
        : Number(!clear?.every((sample, channel) => sample === samples[at + channel]));
    const level = 255 * ((grey / max) * opacity + 1 - opacity);
    pixels[pixel] = deep ? level : Math.round(level);
  }
  return { height, width, pixels };
}

/** Below this side, an axis of three is more often chance than colour. */
const SMALLEST_SIDE = 8;

/** [n, height, width] from [n, height, width, 3] or [n, 3, height, width]; undefined for any other array. */
export function withoutColour({ shape, values, texts }: NdArray): NdArray | undefined {
  const last = shape[3] === 3;
  const [height, width] = last ? shape.slice(1) : shape.slice(2);
  if (texts || shape.length !== 4 || !(last || shape[1] === 3) || Math.min(height, width) < SMALLEST_SIDE) return;
  const pixels = height * width;
  const bytes = values instanceof Uint8Array;
  const grey = new (bytes ? Uint8Array : Float32Array)(shape[0] * pixels);
  for (let at = 0; at < grey.length; at++) {
    const value = last ? luma(values, 3 * at, 1) : luma(values, 3 * at - 2 * (at % pixels), pixels);
    grey[at] = bytes ? Math.round(value) : value;
  }
  return { shape: [shape[0], height, width], values: grey };
}
