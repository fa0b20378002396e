import type { ImageShape } from '../dataset';
import type { GreyPicture } from '../formats/grey';

/** For each new pixel along an axis, the old ones it covers and the share of it that each takes. */
function coverage(from: number, to: number): { index: number; share: number }[][] {
  const span = from / to;
  return Array.from({ length: to }, (_, pixel) => {
    const [start, end] = [(pixel * from) / to, ((pixel + 1) * from) / to];
    return Array.from({ length: Math.ceil(end) - Math.floor(start) }, (_, offset) => {
      const index = Math.floor(start) + offset;
      return { index, share: (Math.min(end, index + 1) - Math.max(start, index)) / span };
    });
  });
}

/** Stretches to the shape by averaging over areas, so that thin strokes fade rather than vanish. */
export function resize<Pixels extends GreyPicture['pixels']>(
  picture: ImageShape & { pixels: Pixels },
  { height, width }: ImageShape,
): Pixels {
  const rows = coverage(picture.height, height);
  const columns = coverage(picture.width, width);
  const deep = picture.pixels instanceof Float32Array;
  return new (deep ? Float32Array : Uint8Array)(height * width).map((_, pixel) => {
    let grey = 0;
    for (const y of rows[Math.floor(pixel / width)]) {
      for (const x of columns[pixel % width]) {
        grey += picture.pixels[y.index * picture.width + x.index] * y.share * x.share;
      }
    }
    return deep ? grey : Math.round(grey);
  }) as Pixels;
}
