import type { Matrix } from '../kernels/matrix';

const reads = new WeakMap<Matrix, Promise<Float32Array>>();

/** For matrices that several views of one frame want. The array is shared: never change or transfer it. */
export function readShared(matrix: Matrix): Promise<Float32Array> {
  if (!reads.has(matrix)) reads.set(matrix, matrix.device.read(matrix));
  return reads.get(matrix)!;
}
