// Sparsity penalties R on the hidden probabilities q = p(h | v) [rows, hidden]. Each gives g, the slope of R in each
// unit's input, so that ∂R/∂c = ⟨g⟩ and ∂R/∂W = ⟨v gᵀ⟩.

import * as tf from '@tensorflow/tfjs-core';
import { filled, type Matrix } from '../kernels/matrix';
import { ascend } from './optimizers';

/** Keeps 0/0 at 0. */
const TINY = 1e-12;

/** g = scale·x·q(1 − q), where scale·x = ∂R/∂q */
const throughSigmoid = (x: Matrix, q: Matrix, scale = 1) => q.device.combine(x, q, { xy: scale, xyy: -scale });

/** R = Σⱼ (p − ⟨qⱼ⟩)², so g = 2(⟨q⟩ − p)·q(1 − q) */
export function targetSlope(q: Matrix, p: number): Matrix {
  const [excess] = q.device.compute([q], (q) => [
    tf.tile(tf.sub<tf.Tensor2D>(tf.mean(q, 0, true), p), [q.shape[0], 1]),
  ]);
  return throughSigmoid(excess, q, 2);
}

/** R = ⟨Σⱼ tanh(qⱼ/τ)⟩, so g = (1 − tanh²(q/τ))·q(1 − q)/τ */
export function tanhSlope(q: Matrix, tau: number): Matrix {
  // 1 − tanh²(x) = 4σ(2x)(1 − σ(2x))
  const s = q.device.activate(q, { kind: 'sigmoid', beta: 2 / tau });
  return throughSigmoid(q.device.combine(s, s, { x: 4, xy: -4 }), q, 1 / tau);
}

/** Θ with every column of W at length 1 and no biases, so that a layer of it gives cosines. */
function directionsOf(theta: Matrix): Matrix {
  return theta.device.compute([theta], (parameters) => {
    const W = tf.slice(parameters, [0, 0], [theta.rows - 1, theta.columns - 1]);
    const lengths = tf.maximum(tf.sqrt(tf.sum(tf.square(W), 0, true)), TINY);
    // prettier-ignore
    return [tf.pad(tf.div<tf.Tensor2D>(W, lengths), [[0, 1], [0, 1]])];
  })[0];
}

/** Each [rows, hidden]. */
export interface Competition {
  /** One-hot at j* = argmaxⱼ cos(v, wⱼ); all zero where v is. */
  winner: Matrix;
  /** sⱼ = cos(w_j*, wⱼ) */
  similarity: Matrix;
  /** pⱼ = q_j*·(sⱼ − min s)/(max s − min s), and 0 for the winner. */
  inhibition: Matrix;
  /** R = ⟨Σⱼ pⱼqⱼ⟩ with p held still, so g = p·q(1 − q) */
  slope: Matrix;
}

/** For each example, the unit whose filter is most like it inhibits the units whose filters are like its own. */
export function compete(theta: Matrix, v: Matrix, q: Matrix): Competition {
  const { device } = theta;
  const directions = directionsOf(theta);
  const along = (x: Matrix, way: 'up' | 'down') => device.layer(x, directions, way, { kind: 'linear' });
  const [winner] = device.compute([along(v, 'up')], (matches) => {
    const best = tf.equal(tf.expandDims(tf.argMax(matches, 1), 1), tf.range(0, q.columns, 1, 'int32'));
    const any = tf.greater(tf.max(tf.abs(matches), 1, true), 0);
    return [tf.cast(tf.logicalAnd<tf.Tensor2D>(best, any), 'float32')];
  });
  const similarity = along(along(winner, 'down'), 'up');
  const [inhibition] = device.compute([winner, similarity, q], (winner, s, q) => {
    const above = tf.sub(s, tf.min(s, 1, true));
    const shares = tf.div(above, tf.maximum(tf.max(above, 1, true), TINY));
    return [tf.mul<tf.Tensor2D>(tf.mul(shares, tf.sum(tf.mul(winner, q), 1, true)), tf.sub(1, winner))];
  });
  return { winner, similarity, inhibition, slope: throughSigmoid(inhibition, q) };
}

/** c −= rate·⟨g⟩ and, if v is given, W −= rate·⟨v gᵀ⟩. */
export function descendPenalty(theta: Matrix, g: Matrix, rate: number, v?: Matrix): Matrix {
  const below = v ?? filled(theta.device, g.rows, theta.rows - 1, 0);
  const stride = { optimizer: 'sgd', rate, momentum: 0, decay: 0, t: 1 } as const;
  return ascend({ parameters: theta, moments: [] }, stride, () => [{ v: below, h: g, scale: -1 / g.rows, only: 'up' }])
    .parameters;
}
