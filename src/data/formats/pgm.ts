import { Refusal } from '../../locales/message';
import { checkPictureSize } from '../limits';
import { toGrey, type GreyPicture } from './grey';
import { copyBody } from './nd-array';

const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])+`;
const HEADER = new RegExp(String.raw`^P([25])${GAP}(\d+)${GAP}(\d+)${GAP}(\d+)\s`);
const HEADER_BYTES = 4096;

function plainSamples(body: Uint8Array): number[] {
  const words = new TextDecoder().decode(body).replace(/#.*/g, '').match(/\S+/g);
  return (words ?? []).map(Number);
}

/** Without the line ends that some writers add: the rest of a CRLF after the header, and any after the samples. */
function trimmed(body: Uint8Array, length: number, afterReturn: boolean): Uint8Array {
  const start = afterReturn && body[0] === 10 && body.length > length ? 1 : 0;
  const isLineEnd = (byte: number) => byte === 10 || byte === 13;
  return body.subarray(start + length).every(isLineEnd) ? body.subarray(start, start + length) : body;
}

/** Netpbm's grey format, binary (P5) or plain (P2), of 8 or 16 bits. */
export function readPgm(bytes: Uint8Array, file: string): GreyPicture {
  const header = HEADER.exec(String.fromCharCode(...bytes.subarray(0, HEADER_BYTES)));
  const [variant, width, height, max] = header?.slice(1).map(Number) ?? [];
  if (!header || !width || !height || !max || max > 65_535) {
    throw new Refusal('importing.badHeader', { file, format: 'PGM' });
  }
  checkPictureSize(file, width, height);
  const body = bytes.subarray(header[0].length);
  const Samples = max > 255 ? Uint16Array : Uint8Array;
  const itemBytes = Samples.BYTES_PER_ELEMENT;
  const layout = { shape: [height, width], itemBytes, swapBytes: itemBytes };
  const samples =
    variant === 2
      ? plainSamples(body)
      : new Samples(copyBody(trimmed(body, height * width * itemBytes, header[0].endsWith('\r')), layout, file));
  if (samples.length !== height * width || !samples.every((sample: number) => sample >= 0 && sample <= max)) {
    throw new Refusal('importing.damaged', { file, format: 'PGM' });
  }
  return toGrey(samples, { height, width }, max);
}
