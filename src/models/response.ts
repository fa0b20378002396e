// How the part of a model that is learning answers a few training examples: enough to tell that it has collapsed.

import type { Matrix } from '../kernels/matrix';
import { oneHot } from '../learning/one-hot';
import type { TrainerContext } from './trainer';

export interface Response {
  /** Each layer's means, from the bottom up. A classifier's end with its answer. */
  layers: Matrix[];
  /** The reconstruction and the input, or the classes' probabilities and the labels. */
  answer: Matrix;
  target: Matrix;
}

/** A unit this near to 0 or 1 has next to no slope left to learn by. */
export const SATURATED = 1e-3;

const EXAMPLES = 256;

/** Evenly spread, as the rows may be sorted by class. */
export function spreadOver(rows: number): number[] {
  const count = Math.min(rows, EXAMPLES);
  return Array.from({ length: count }, (_, place) => Math.floor((place * rows) / count));
}

export function someExamples({ device, train, data }: Pick<TrainerContext, 'device' | 'train' | 'data'>) {
  const rows = spreadOver(train.rows);
  const labels = () => Int32Array.from(rows, (row) => train.labels![row]);
  return {
    v: device.upload(rows.length, data.columns, train.pick(rows)),
    labels: () => oneHot(device, labels(), data.classNames!.length),
  };
}
