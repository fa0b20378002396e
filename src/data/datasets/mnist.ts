import type { Dataset } from '../dataset';
import type { NdArray } from '../formats/nd-array';
import { readNpz } from '../formats/npz';

const examples = (x: NdArray, y: NdArray) => ({
  rows: x.shape[0],
  values: x.values as Uint8Array,
  labels: new Int32Array(y.values),
});

/** A file written by scripts/cut-mnist.ts. */
export function readMnist(bytes: Uint8Array, name: string): Dataset {
  const { x, y, x_test, y_test } = readNpz(bytes, name);
  const [, height, width] = x.shape;
  return {
    ...examples(x, y),
    columns: height * width,
    image: { height, width },
    classNames: [...'0123456789'],
    test: examples(x_test, y_test),
  };
}
