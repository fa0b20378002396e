// Addresses and strides are in bytes. Rows are padded to whole vectors, and the padding may hold anything.

export { activate, sample, sampleCounts, softmax, softplusSums } from './units';
export { copyScaled, scaleBytes, transpose } from './copy';
export { addProducts, addScaled, inner } from './float64';
export { pairScores, pairSlopes } from './pairs';
export { listNonzeros, prepareLists, sumRows } from './product';
export { dot, sumColumns } from './reduce';
export { combine, step } from './step';

export function heapStart(): usize {
  return __heap_base;
}
