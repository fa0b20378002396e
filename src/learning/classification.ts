// E(v, y, h) = −bᵀv − cᵀh − vᵀWh − dᵀy − yᵀUh, where y is one-hot over the classes. Rows are examples.

import * as tf from '@tensorflow/tfjs-core';
import { filled, within, type Matrix } from '../kernels/matrix';
import { subkey } from '../kernels/random';
import { softmaxOutput } from './backprop';
import { hiddenKey, visibleKey } from './contrastive';
import { hiddenInput, visibleGiven, type Rbm } from './rbm';

export interface ClassRbm extends Rbm {
  /** [[U, d], [0, 0]], [classes + 1, hidden + 1] */
  classes: Matrix;
}

const withEmptyRow = (rows: tf.Tensor2D) => tf.concat([rows, tf.zeros<tf.Rank.R2>([1, rows.shape[1]])]);
const butLastRow = (rows: tf.Tensor2D) => tf.slice(rows, [0, 0], [rows.shape[0] - 1, -1]);

/** A class turns on its whole block of L label units, so only the block's sums matter: Ūₜ = Σₗ Uₜₗ, Dₜ = Σₗ dₜₗ. */
export function sumBlocks(labelUnits: Matrix, copies: number): Matrix {
  return labelUnits.device.compute([labelUnits], (theta) => {
    const blocks = tf.reshape(butLastRow(theta), [-1, copies, theta.shape[1]]);
    return [withEmptyRow(tf.sum<tf.Tensor2D>(blocks, 1))];
  })[0];
}

/** Every label unit of a block has the gradient of its class. */
export function spreadOverBlocks(gradient: Matrix, copies: number): Matrix {
  return gradient.device.compute([gradient], (classes) => [
    withEmptyRow(tf.reshape(tf.tile(butLastRow(classes), [1, copies]), [-1, classes.shape[1]])),
  ])[0];
}

/** p(h | v, y) = σ(c + Wᵀv + Uᵀy), from x = c + Wᵀv [rows, hidden] */
export function hiddenGivenBoth({ classes }: ClassRbm, x: Matrix, y: Matrix): Matrix {
  const { device } = x;
  const fromLabel = device.layer(y, classes, 'up', { kind: 'linear' });
  return device.activate(device.combine(x, fromLabel, { x: 1, y: 1 }), { kind: 'sigmoid' });
}

/** p(t | h) = softmaxₜ(dₜ + Uₜ·h) [rows, classes] */
export const classGivenHidden = ({ classes }: ClassRbm, h: Matrix) =>
  softmaxOutput.mean(h.device.layer(h, classes, 'down', { kind: 'linear' }));

/** Down and up again. */
export interface JointSweep {
  hSample: Matrix;
  vMean: Matrix;
  vSample: Matrix;
  ySample: Matrix;
  hMean: Matrix;
}

/** The last of k sweeps of Gibbs sampling from the hidden probabilities `hMean`. A clamped label stays as it is. */
export function jointGibbs(rbm: ClassRbm, hMean: Matrix, k: number, key: number, clamped?: Matrix): JointSweep {
  const { device } = hMean;
  const once = filled(device, hMean.rows, 1, 1);
  const sweep = (from: Matrix, t: number): JointSweep => {
    const hSample = device.sample(from, 'bernoulli', hiddenKey(key, t));
    const v = visibleGiven(rbm, hSample);
    const vSample = v.sample(visibleKey(key, t));
    const ySample = clamped ?? device.sampleCounts(classGivenHidden(rbm, hSample), once, subkey(visibleKey(key, t), 0));
    return {
      hSample,
      vMean: v.mean,
      vSample,
      ySample,
      hMean: hiddenGivenBoth(rbm, hiddenInput(rbm, vSample), ySample),
    };
  };
  let from = hMean;
  for (let t = 0; t < k - 1; t++) from = within(() => sweep(from, t).hMean);
  return sweep(from, k - 1);
}

/** Every example tried with every class: row r · classes + t is example r with class t. */
export interface Trials {
  /** Ones at columns r and rows + t, so that one product adds the two [rows · classes, rows + classes]. */
  pairs: Matrix;
  /** oₜ = c + Wᵀv + Uₜ [rows · classes, hidden] */
  o: Matrix;
  /** p(t | v) = softmaxₜ(dₜ + Σⱼ softplus(oₜⱼ)) [rows, classes] */
  posterior: Matrix;
}

/** From x = c + Wᵀv. The work grows with the square of the rows. */
export function tryClasses({ classes }: ClassRbm, x: Matrix): Trials {
  const { device, rows } = x;
  const count = classes.rows - 1;
  const ones = new Float32Array(rows * count * (rows + count));
  for (let pair = 0; pair < rows * count; pair++) {
    ones[pair * (rows + count) + Math.floor(pair / count)] = ones[pair * (rows + count) + rows + (pair % count)] = 1;
  }
  const pairs = device.upload(rows * count, rows + count, ones);
  const [stacked] = device.compute([x, classes], (x, classes) => [
    tf.concat([tf.concat([x, tf.zeros<tf.Rank.R2>([rows, 1])], 1), classes]),
  ]);
  const o = device.layer(pairs, stacked, 'up', { kind: 'linear' });
  const d = device.layer(filled(device, rows, x.columns, 0), classes, 'down', { kind: 'linear' });
  const [posterior] = device.compute([device.softplusSums(o, 1), d], (sums, d) => [
    tf.softmax(tf.add<tf.Tensor2D>(tf.reshape(sums, d.shape), d)),
  ]);
  return { pairs, o, posterior };
}

/**
 * For weights e [rows, classes]: Σₜ eₜσ(oₜ) for each example [rows, hidden], and the sums over examples of eₜσ(oₜ) and
 * of eₜ, shaped as `classes`. With e = y − p(t | v) these are the gradients of ln p(y | v) in c, U and d.
 */
export function weighTrials({ pairs, o }: Trials, e: Matrix): { byExample: Matrix; byClass: Matrix } {
  const { device, rows } = e;
  const [beta] = device.compute([e], (e) => [tf.reshape<tf.Rank.R2>(e, [-1, 1])]);
  const v = device.activate(pairs, { kind: 'linear', beta });
  const sums = device.statistics([{ v, h: device.activate(o, { kind: 'sigmoid' }), scale: 1 }]);
  const [byExample, byClass] = device.compute([sums], (sums) => [
    tf.slice(sums, [0, 0], [rows, o.columns]),
    tf.slice(sums, [rows, 0]),
  ]);
  return { byExample, byClass };
}

const ROWS_TRIED_TOGETHER = 32;

/** What `pick` makes of the trials of any number of rows, tried a few at a time. */
function overTrials(rbm: ClassRbm, v: Matrix, pick: (trials: Trials) => Matrix): Matrix {
  const { device, rows } = v;
  const sizes = Array.from({ length: Math.ceil(rows / ROWS_TRIED_TOGETHER) }, (_, block) =>
    Math.min(ROWS_TRIED_TOGETHER, rows - block * ROWS_TRIED_TOGETHER),
  );
  const blocks = device.compute([hiddenInput(rbm, v)], (x) => tf.split<tf.Tensor2D>(x, sizes));
  const picked = blocks.map((x) => within(() => pick(tryClasses(rbm, x))));
  return device.compute(picked, (...parts) => [tf.concat(parts)])[0];
}

/** p(t | v) [rows, classes] */
export const classGivenVisible = (rbm: ClassRbm, v: Matrix) => overTrials(rbm, v, ({ posterior }) => posterior);

/** p(h | v) = Σₜ p(t | v)·σ(oₜ) [rows, hidden] */
export const hiddenGivenVisible = (rbm: ClassRbm, v: Matrix) =>
  overTrials(rbm, v, (trials) => weighTrials(trials, trials.posterior).byExample);
