import { checkPictureSize } from '../limits';
import { refuseIfDamaged } from './archive';
import { toGrey, type GreyPicture } from './grey';

const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];
const EXIF_MARKER = 0xe1;
const SCAN_MARKER = 0xda;
const ORIENTATION_TAG = 0x0112;
/** Enough for a colour picture at the limit on pixels. */
const DECODER_MEGABYTES = 1536;

/** The segments before the pixels, each from just after its length. */
function* segments(bytes: Uint8Array): Generator<{ marker: number; body: DataView }> {
  for (let at = 2; at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== SCAN_MARKER;) {
    const marker = bytes[at + 1];
    const end = marker === 0xff ? at + 1 : at + 2 + bytes[at + 2] * 256 + bytes[at + 3];
    const body = bytes.subarray(at + 4, end);
    yield { marker, body: new DataView(body.buffer, body.byteOffset, body.length) };
    at = end;
  }
}

/** Exif is "Exif\0\0" and then a TIFF directory of 12-byte entries. */
function orientationOf(exif: DataView): number | undefined {
  if (exif.byteLength < 14 || exif.getUint32(0) !== 0x45786966) return undefined;
  const littleEndian = exif.getUint8(6) === 0x49;
  const directory = 6 + exif.getUint32(10, littleEndian);
  for (let entry = 0, at = directory + 2; at + 12 <= exif.byteLength; entry++, at += 12) {
    if (entry === exif.getUint16(directory, littleEndian)) break;
    if (exif.getUint16(at, littleEndian) === ORIENTATION_TAG) return exif.getUint16(at + 8, littleEndian);
  }
  return undefined;
}

/** Phones store a photograph as the sensor saw it, with a tag that says which way is up. */
function upright(stored: GreyPicture, orientation: number): GreyPicture {
  if (orientation < 2 || orientation > 8) return stored;
  const turned = orientation >= 5;
  const mirrorsX = [2, 3, 7, 8].includes(orientation);
  const mirrorsY = [3, 4, 6, 7].includes(orientation);
  const [height, width] = turned ? [stored.width, stored.height] : [stored.height, stored.width];
  const pixels = stored.pixels.map((_, index) => {
    const row = Math.floor(index / width);
    const x = turned ? row : index % width;
    const y = turned ? index % width : row;
    return stored.pixels[(mirrorsY ? stored.height - 1 - y : y) * stored.width + (mirrorsX ? stored.width - 1 - x : x)];
  });
  return { height, width, pixels };
}

export async function readJpeg(bytes: Uint8Array, file: string): Promise<GreyPicture> {
  const { decode } = await import('jpeg-js');
  return refuseIfDamaged(file, 'JPEG', () => {
    let orientation: number | undefined;
    for (const { marker, body } of segments(bytes)) {
      if (FRAME_MARKERS.includes(marker)) checkPictureSize(file, body.getUint16(3), body.getUint16(1));
      if (marker === EXIF_MARKER) orientation ??= orientationOf(body);
    }
    const jpeg = decode(bytes, { useTArray: true, formatAsRGBA: false, maxMemoryUsageInMB: DECODER_MEGABYTES });
    return upright(toGrey(jpeg.data, jpeg, 255), orientation ?? 1);
  });
}
