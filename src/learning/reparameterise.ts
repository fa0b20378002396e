// Models that are an ordinary RBM in other coordinates.

import * as tf from '@tensorflow/tfjs-core';
import type { Matrix } from '../kernels/matrix';

/** W, b as a column and c as a row. */
export function partsOf(theta: tf.Tensor2D) {
  const [m, n] = theta.shape.map((length) => length - 1);
  return { W: tf.slice(theta, [0, 0], [m, n]), b: tf.slice(theta, [0, n], [m, 1]), c: tf.slice(theta, [m, 0], [1, n]) };
}

export const fromParts = (W: tf.Tensor, b: tf.Tensor, c: tf.Tensor) =>
  tf.concat([tf.concat([W, b], 1), tf.concat([c, tf.zeros([1, 1])], 1)], 0) as tf.Tensor2D;

/**
 * The centred direction, from the ordinary one, with offsets μ [1, visible] and λ [1, hidden]:
 * ΔW = ⟨(v − μ)(h − λ)ᵀ⟩_data − ⟨…⟩_model, Δb − ΔW·λ and Δc − ΔWᵀ·μ.
 */
export function centre(direction: Matrix, mu: Matrix, lambda: Matrix): Matrix {
  return direction.device.compute([direction, mu, lambda], (direction, mu, lambda) => {
    const { W, b, c } = partsOf(direction);
    const centred = tf.sub(W, tf.add(tf.matMul(tf.transpose(mu), c), tf.matMul(b, lambda)));
    return [fromParts(centred, tf.sub(b, tf.matMul(centred, tf.transpose(lambda))), tf.sub(c, tf.matMul(mu, centred)))];
  })[0];
}

/** λ ← 0.99λ + 0.01⟨q⟩ */
export function slideOffset(lambda: Matrix, hMean: Matrix): Matrix {
  return lambda.device.compute([lambda, hMean], (lambda, hMean) => [
    tf.add<tf.Tensor2D>(tf.mul(lambda, 0.99), tf.mul(tf.mean(hMean, 0, true), 0.01)),
  ])[0];
}

/**
 * For counts with total D = Σv the hidden input is D·c + Wᵀv = (W + 1cᵀ)ᵀv. The softmax on the way down ignores the
 * shift, so the same kernels serve.
 */
export function foldHiddenBias(theta: Matrix): Matrix {
  return theta.device.compute([theta], (theta) => {
    const { W, b, c } = partsOf(theta);
    return [fromParts(tf.add(W, c), b, tf.zerosLike(c))];
  })[0];
}

/** The direction for the unfolded parameters: Δc = ⟨D·h⟩ = Σᵢ ΔWᵢ. */
export function unfoldDirection(direction: Matrix): Matrix {
  return direction.device.compute([direction], (direction) => {
    const { W, b } = partsOf(direction);
    return [fromParts(W, b, tf.sum(W, 0, true))];
  })[0];
}
