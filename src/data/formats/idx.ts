import { Refusal } from '../../locales/message';
import { gunzip } from './archive';
import { copyBody, type NdArray } from './nd-array';
import { formatOf } from './signature';

const TYPES = {
  0x08: Uint8Array,
  0x09: Int8Array,
  0x0b: Int16Array,
  0x0c: Int32Array,
  0x0d: Float32Array,
  0x0e: Float64Array,
};

/** MNIST's format, plain or gzipped: two zero bytes, a type, a rank, the lengths, the values, all big-endian. */
export function readIdx(file: Uint8Array, name: string): NdArray {
  const bytes = formatOf(file) === 'gzip' ? gunzip(file, name) : file;
  if (formatOf(bytes) !== 'idx') throw new Refusal('importing.mislabelled', { file: name, format: 'IDX' });
  const Values = TYPES[bytes[2] as keyof typeof TYPES];
  const rank = bytes[3];
  const start = 4 + 4 * rank;
  if (bytes.length < start) throw new Refusal('importing.badHeader', { file: name, format: 'IDX' });
  const header = new DataView(bytes.buffer, bytes.byteOffset, start);
  const shape = Array.from({ length: rank }, (_, axis) => header.getUint32(4 + 4 * axis));
  const itemBytes = Values.BYTES_PER_ELEMENT;
  return {
    shape,
    values: new Values(copyBody(bytes.subarray(start), { shape, itemBytes, swapBytes: itemBytes }, name)),
  };
}
