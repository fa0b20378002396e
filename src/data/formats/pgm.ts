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
  const samples = variant === 2 ? plainSamples(body) : new Samples(copyBody(body, layout, file));
  if (samples.length !== height * width || !samples.every((sample: number) => sample >= 0 && sample <= max)) {
    throw new Refusal('importing.damaged', { file, format: 'PGM' });
  }
  return toGrey(samples, { height, width }, max);
}
