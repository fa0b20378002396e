import { Refusal } from '../../locales/message';
import { checkPictureSize } from '../limits';
import { refuseIfDamaged } from './archive';
import { toGrey, type GreyPicture } from './grey';

/** Where the fields of the first chunk, IHDR, lie. */
const AT = { width: 16, height: 20, depth: 24, interlace: 28 };

export async function readPng(bytes: Uint8Array, file: string): Promise<GreyPicture> {
  const { convertIndexedToRgb, decode } = await import('fast-png');
  return refuseIfDamaged(file, 'PNG', () => {
    const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    checkPictureSize(file, header.getUint32(AT.width), header.getUint32(AT.height));
    // fast-png gives wrong pixels for these, without an error.
    if (bytes[AT.interlace] === 1 && bytes[AT.depth] < 8) throw new Refusal('importing.interlaced', { file });
    const png = decode(bytes, { checkCrc: true });
    if (png.channels > 1 || (!png.palette && png.depth >= 8))
      return toGrey(png.data, png, 2 ** png.depth - 1, png.transparency);
    // Pixels of under a byte are packed as a palette's indices are, so a palette of greys unpacks them.
    const greys = Array.from({ length: 2 ** png.depth }, (_, level) => [
      level === png.transparency?.[0] ? 255 : (255 * level) / (2 ** png.depth - 1),
    ]);
    return toGrey(convertIndexedToRgb({ ...png, palette: png.palette ?? greys }), png, 255);
  });
}
