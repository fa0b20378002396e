import type { ImageShape } from '../dataset';

/** Row-major, from 0 for black to 255 for white, whatever the file's depth. */
export interface GreyPicture extends ImageShape {
  pixels: Uint8Array;
}

/** Grey, grey and alpha, RGB or RGBA samples from 0 to `max`, as grey on white paper. */
export function toGrey(samples: ArrayLike<number>, { height, width }: ImageShape, max: number): GreyPicture {
  const pixels = new Uint8Array(height * width);
  const channels = samples.length / pixels.length;
  for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += channels) {
    // The luma weights of ITU-R BT.601, which Pillow and OpenCV also use.
    const grey = channels < 3 ? samples[at] : 0.299 * samples[at] + 0.587 * samples[at + 1] + 0.114 * samples[at + 2];
    const opacity = channels % 2 === 0 ? samples[at + channels - 1] / max : 1;
    pixels[pixel] = Math.round(255 * ((grey / max) * opacity + 1 - opacity));
  }
  return { height, width, pixels };
}
