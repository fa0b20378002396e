// The state's `scores` [splits, features × classifiers × variants] holds every accuracy so far.

import type { Device } from '../../kernels/device';
import { mean } from '../../learning/numbers';
import { neighbourScores } from '../../methods/classifiers/neighbours';
import { networkScores } from '../../methods/classifiers/network';
import { svmScores } from '../../methods/classifiers/svm';
import { winners, type Task } from '../../methods/classifiers/task';
import { twinSvmScores } from '../../methods/classifiers/twin-svm';
import type { Steps } from '../../methods/steps';
import { CLASSIFIERS, FEATURES, type Classifier, type Features } from './options';
import { VARIANTS } from './schedule';

export const NOT_YET = -1;
export const SCORE_COLUMNS = FEATURES.length * CLASSIFIERS.length * VARIANTS;

export const scoreColumn = (features: Features, classifier: Classifier, variant = 0) =>
  (FEATURES.indexOf(features) * CLASSIFIERS.length + CLASSIFIERS.indexOf(classifier)) * VARIANTS + variant;

/** Over the splits that are done. */
export interface Accuracy {
  splits: number;
  mean: number;
  low: number;
  high: number;
}

export function accuracyIn(scores: Float32Array, column: number): Accuracy {
  const done = scores.filter((score, at) => at % SCORE_COLUMNS === column && score !== NOT_YET);
  const [low, high] = done.length > 0 ? [Math.min(...done), Math.max(...done)] : [NaN, NaN];
  return { splits: done.length, mean: mean(done), low, high };
}

const SCORERS = { svm: svmScores, 'twin-svm': twinSvmScores, knn: neighbourScores, ann: networkScores };

export function* classify(
  task: Task,
  classifier: Classifier,
  parameter: number,
  device: Device,
  key: number,
): Steps<Int32Array> {
  return winners(yield* SCORERS[classifier](task, parameter, device, key));
}
