import { dump, float16ToFloat32 } from 'npyjs';
import { Refusal } from '../../locales/message';
import { copyBody, reverseAxes, sizeOf, type NdArray, type NumberArray } from './nd-array';
import { formatOf } from './signature';

export type { NdArray } from './nd-array';

// npyjs reads neither big-endian nor Fortran order and trusts the header's shape, so it only writes here.
const NUMBER_TYPES: Record<string, ((buffer: ArrayBuffer) => NumberArray) | undefined> = {
  b1: (buffer) => new Uint8Array(buffer),
  u1: (buffer) => new Uint8Array(buffer),
  i1: (buffer) => new Int8Array(buffer),
  u2: (buffer) => new Uint16Array(buffer),
  i2: (buffer) => new Int16Array(buffer),
  u4: (buffer) => new Uint32Array(buffer),
  i4: (buffer) => new Int32Array(buffer),
  u8: (buffer) => widen(new Uint32Array(buffer)),
  i8: (buffer) => widen(new Int32Array(buffer)),
  f2: (buffer) => new Float32Array(new Uint16Array(buffer)).map(float16ToFloat32),
  f4: (buffer) => new Float32Array(buffer),
  f8: (buffer) => new Float64Array(buffer),
};

/** 64-bit integers from their halves, which spares a BigInt for each. */
function widen(halves: Int32Array | Uint32Array): Float64Array {
  return new Float64Array(halves.length / 2).map((_, i) => halves[2 * i + 1] * 2 ** 32 + (halves[2 * i] >>> 0));
}

function readHeader(bytes: Uint8Array, file: string) {
  if (formatOf(bytes) !== 'npy') throw new Refusal('importing.mislabelled', { file, format: 'NumPy .npy' });
  const start = bytes[6] === 1 ? 10 : 12;
  const end = start + bytes.subarray(8, start).reduceRight((length, byte) => length * 256 + byte, 0);
  const text = end <= bytes.length ? new TextDecoder().decode(bytes.subarray(start, end)) : '';
  if (/'descr':\s*\[/.test(text)) throw new Refusal('importing.recordArray', { file });
  const type = /'descr':\s*'([<>|=]?)(\w)([^']*)'/.exec(text);
  const order = /'fortran_order':\s*(True|False)/.exec(text);
  const lengths = /'shape':\s*\(([\dL, ]{0,400})\)/.exec(text);
  if (!type || !order || !lengths) throw new Refusal('importing.badHeader', { file, format: 'NumPy .npy' });
  return {
    bigEndian: type[1] === '>',
    kind: type[2],
    width: type[3],
    fortran: order[1] === 'True',
    shape: (lengths[1].match(/\d+/g) ?? []).map(Number),
    body: bytes.subarray(end),
  };
}

/** Fixed-width strings, padded with zeros, as indices into the distinct ones. */
function indexStrings(codes: Uint8Array | Uint32Array, width: number): Omit<NdArray, 'shape'> {
  const indices = new Map<string, number>();
  const values = new Int32Array(codes.length / width).map((_, item) => {
    const units = codes.subarray(item * width, (item + 1) * width);
    const padded =
      units instanceof Uint8Array
        ? new TextDecoder().decode(units)
        : Array.from(units, (code) => String.fromCodePoint(Math.min(code, 0x10ffff))).join('');
    const text = padded.replaceAll('\0', '');
    if (!indices.has(text)) indices.set(text, indices.size);
    return indices.get(text)!;
  });
  return { values, texts: [...indices.keys()] };
}

/** Reads a .npy file. bool becomes Uint8Array, float16 Float32Array, and 64-bit integers Float64Array. */
export function readNpy(bytes: Uint8Array, name: string): NdArray {
  const { bigEndian, kind, width, fortran, shape, body } = readHeader(bytes, name);
  if (kind === 'c') throw new Refusal('importing.complexArray', { file: name });
  if (kind === 'O') throw new Refusal('importing.objectArray', { file: name });
  const toNumbers = NUMBER_TYPES[kind + width];
  const isText = (kind === 'U' || kind === 'S') && /^[1-9]\d{0,8}$/.test(width);
  if (!toNumbers && !isText) throw new Refusal('importing.unknownType', { file: name, type: kind + width });

  const wordBytes = kind === 'U' ? 4 : kind === 'S' ? 1 : Number(width);
  const itemBytes = isText ? wordBytes * Number(width) : wordBytes;
  const buffer = copyBody(body, { shape, itemBytes, swapBytes: bigEndian ? wordBytes : 1 }, name);
  const content = toNumbers
    ? { values: toNumbers(buffer) }
    : indexStrings(kind === 'U' ? new Uint32Array(buffer) : new Uint8Array(buffer), Number(width));
  return fortran ? reverseAxes({ shape: shape.toReversed(), ...content }) : { shape, ...content };
}

/** What comes before the values, in a file of float32 that is written a part at a time. */
export const npyHeader = (shape: number[]) => new Uint8Array(dump(new Float32Array(), shape));

export function writeNpy({ shape, values }: NdArray): Uint8Array {
  if (sizeOf(shape) !== values.length) throw new RangeError(`${values.length} values do not fill [${shape.join()}]`);
  return new Uint8Array(dump(values, shape));
}
