import { Refusal } from '../../locales/message';
import { LIMITS } from '../limits';

export type NumberArray =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

/** Row-major and in this machine's byte order, whatever the file's were. */
export interface NdArray {
  shape: number[];
  values: NumberArray;
  /** Present for an array of strings: the distinct ones, which `values` indexes. */
  texts?: string[];
}

export const sizeOf = (shape: number[]) => shape.reduce((product, length) => product * length, 1);

export const formatShape = (shape: number[]) => `[${shape.join(', ')}]`;

interface Layout {
  shape: number[];
  itemBytes: number;
  /** The size of the words whose bytes are to be reversed; 1 leaves them. */
  swapBytes: number;
}

/** An aligned, little-endian copy of the bytes after a header, once they are known to be as many as it claims. */
export function copyBody(body: Uint8Array, { shape, itemBytes, swapBytes }: Layout, file: string): ArrayBuffer {
  if (sizeOf(shape.map((length) => Math.max(length, 1))) > LIMITS.values) {
    throw new Refusal('importing.shapeTooLarge', { file, shape: formatShape(shape), limit: LIMITS.values });
  }
  const expected = sizeOf(shape) * itemBytes;
  if (body.length !== expected) {
    const key = body.length < expected ? 'importing.truncated' : 'importing.surplus';
    throw new Refusal(key, { file, shape: formatShape(shape), expected, found: body.length });
  }
  const copy = new Uint8Array(body);
  if (swapBytes > 1) {
    for (let word = 0; word < expected; word += swapBytes) {
      for (let byte = 0; byte < swapBytes; byte++) copy[word + byte] = body[word + swapBytes - 1 - byte];
    }
  }
  return copy.buffer;
}

/** The array with its axes in the opposite order: a matrix's transpose. */
export function reverseAxes(array: NdArray): NdArray {
  const shape = array.shape.toReversed();
  const strides = shape.map((_, axis) => sizeOf(shape.slice(0, axis)));
  const index = shape.map(() => 0);
  const values = array.values.slice();
  for (let target = 0, source = 0; target < values.length; target++) {
    values[target] = array.values[source];
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      source += strides[axis];
      if (++index[axis] < shape[axis]) break;
      source -= strides[axis] * shape[axis];
      index[axis] = 0;
    }
  }
  return { ...array, shape, values };
}
