// What `scipy.sparse.save_npz` writes.

import { Refusal } from '../../locales/message';
import { checkTableSize } from '../limits';
import { refuseIfDamaged } from './archive';
import type { NdArray } from './nd-array';

type Arrays = Map<string, () => NdArray>;

export const isSparse = (arrays: Arrays) => ['format', 'shape', 'data'].every((name) => arrays.has(name));

/** For each stored value, the row (in CSR) or the column (in CSC) whose stretch of them it lies in. */
function expand(starts: NdArray['values'], count: number): Int32Array {
  if (starts[0] !== 0 || starts.at(-1) !== count) throw new RangeError('wrong pointers');
  const lines = new Int32Array(count);
  for (let line = 0; line + 1 < starts.length; line++) {
    if (!(starts[line] <= starts[line + 1])) throw new RangeError('wrong pointers');
    lines.fill(line, starts[line], starts[line + 1]);
  }
  return lines;
}

/** The dense matrix. Values stored for one place add up, as in SciPy. */
export function readSparse(arrays: Arrays, file: string): NdArray {
  return refuseIfDamaged(file, 'SciPy', () => {
    const valuesOf = (name: string) => arrays.get(name)!().values;
    const format = arrays.get('format')!().texts?.[0] ?? '';
    const shape = [...valuesOf('shape')];
    if (!['csr', 'csc', 'coo'].includes(format) || shape.length !== 2)
      throw new Refusal('importing.sparseLayout', { file });
    const [rows, columns] = shape;
    checkTableSize(file, rows, columns);
    const data = valuesOf('data');
    const compressed = () => [expand(valuesOf('indptr'), data.length), valuesOf('indices')];
    const [rowOf, columnOf] =
      format === 'coo'
        ? [valuesOf('row'), valuesOf('col')]
        : format === 'csr'
          ? compressed()
          : compressed().toReversed();
    const values = new Float32Array(rows * columns);
    data.forEach((value, i) => {
      if (!(rowOf[i] >= 0 && rowOf[i] < rows && columnOf[i] >= 0 && columnOf[i] < columns))
        throw new RangeError('wrong place');
      values[rowOf[i] * columns + columnOf[i]] += value;
    });
    return { shape, values };
  });
}
