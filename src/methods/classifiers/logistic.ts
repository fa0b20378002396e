// Multinomial logistic regression on standardised columns: a linear probe, and the baseline that features must beat.

import { logSumExp } from '../../learning/numbers';
import { pick, row, timesTransposed, transpose, zeros, type Dense, type Rows } from '../dense';
import { lbfgs } from '../lbfgs';
import type { Steps } from '../steps';
import { shareRight, winners, withOnes } from './task';

/** Of the mean loss's gradient. */
const TOLERANCE = 1e-5;
/** A column that varies by less, as a share of its mean, holds only float32's rounding. */
const LEAST_SPREAD = 1e-6;

/** Brings each column of `train` to mean 0 and deviation 1, and other rows alike. A missing value becomes 0. */
function standardiser(train: Rows): (x: Rows) => Dense {
  const columns = transpose(train);
  const [means, factors] = [new Float64Array(train.columns), new Float64Array(train.columns)];
  for (let j = 0; j < train.columns; j++) {
    const known = row(columns, j).filter((value) => !Number.isNaN(value));
    const mean = (means[j] = known.reduce((total, value) => total + value, 0) / known.length);
    const deviation = Math.sqrt(known.reduce((total, value) => total + (value - mean) ** 2, 0) / known.length);
    factors[j] = deviation > LEAST_SPREAD * Math.abs(mean) ? 1 / deviation : 0;
  }
  return (x) => {
    const z = zeros(x.rows, x.columns);
    for (let at = 0; at < x.values.length; at += x.columns) {
      for (let j = 0; j < x.columns; j++) z.values[at + j] = (x.values[at + j] - means[j]) * factors[j] || 0;
    }
    return z;
  };
}

/** ln p(class | x) = xᵀw + w₀ − ln Σ exp(xᵀw + w₀) [rows, classes] */
function logProbabilities(x: Dense, planes: Dense): Dense {
  const scores = timesTransposed(x, planes);
  for (let i = 0; i < scores.rows; i++) {
    const own = row(scores, i);
    const total = logSumExp(own);
    for (let k = 0; k < own.length; k++) own[k] -= total;
  }
  return scores;
}

/** (w, w₀) of each class [classes, columns], at the least ½‖W‖² − Σ ln p(label | x). The last column of x is 1. */
function* fitPlanes(x: Dense, labels: Int32Array, classes: number): Steps<Dense> {
  const shape = { rows: classes, columns: x.columns };
  const columns = transpose(x);
  // Two classes have one plane between them, w₁ − w₀ = 2w₁, and the penalty is on that.
  const penalty = classes === 2 ? 2 : 1;
  function objective(values: Float64Array) {
    const logs = logProbabilities(x, { ...shape, values });
    const errors = zeros(classes, x.rows);
    let loss = 0;
    labels.forEach((label, i) => {
      loss -= logs.values[i * classes + label];
      for (let k = 0; k < classes; k++) {
        errors.values[k * x.rows + i] = Math.exp(logs.values[i * classes + k]) - (k === label ? 1 : 0);
      }
    });
    const gradient = timesTransposed(errors, columns).values;
    for (let at = 0; at < values.length; at++) {
      const weight = (at + 1) % x.columns === 0 ? 0 : values[at];
      loss += (penalty * weight * weight) / 2;
      gradient[at] = (gradient[at] + penalty * weight) / x.rows;
    }
    return { loss: loss / x.rows, gradient };
  }
  return { ...shape, values: yield* lbfgs(objective, new Float64Array(classes * x.columns), TOLERANCE) };
}

/** A label below 0 marks a row that has none. */
export interface Labelled extends Rows {
  labels: Int32Array;
}

function labelledRows(part: Labelled): Labelled {
  const kept = [...part.labels.keys()].filter((i) => part.labels[i] >= 0);
  return { ...pick(part, kept), labels: part.labels.filter((label) => label >= 0) };
}

/** p(class | x) [test, classes] for the classes that `train` has, as scikit-learn's LogisticRegression gives at C = 1. */
export function* logisticRegression(train: Labelled, test: Rows): Steps<{ classes: number[]; probabilities: Dense }> {
  const known = labelledRows(train);
  const classes = [...new Set(known.labels)].sort((a, b) => a - b);
  const standardise = standardiser(known);
  const labels = known.labels.map((label) => classes.indexOf(label));
  const planes = yield* fitPlanes(withOnes(standardise(known)), labels, classes.length);
  const logs = logProbabilities(withOnes(standardise(test)), planes);
  return { classes, probabilities: { ...logs, values: logs.values.map(Math.exp) } };
}

/** The share of `test`'s labelled rows that a logistic regression on `train` gets right. */
export function* probeAccuracy(train: Labelled, test: Labelled): Steps<number> {
  const asked = labelledRows(test);
  const { classes, probabilities } = yield* logisticRegression(train, asked);
  const predicted = winners(probabilities).map((k) => classes[k]);
  return shareRight(predicted, asked.labels);
}
