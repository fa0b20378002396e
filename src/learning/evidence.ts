// Clamped Gibbs sampling: what was seen of the visible layer weighs on each of its draws.

import * as tf from '@tensorflow/tfjs-core';
import type { Matrix } from '../kernels/matrix';

/** Keeps a clamped unit from giving 0/0 where the model is sure of the opposite. */
const LEAST_CHANCE = 1e-6;

/**
 * L = p(seen | v = 1) / (p(seen | v = 1) + p(seen | v = 0)), where a share `noise` of the units was flipped. Without
 * noise it is 0 or 1, which clamps the unit. An erased unit, NaN, says nothing.
 */
export const evidenceOf = (seen: Float32Array, noise: number) =>
  seen.map((value) => (Number.isNaN(value) ? 0.5 : value * (1 - noise) + (1 - value) * noise));

/** p(v = 1 | h, seen) = pL / (pL + (1 − p)(1 − L)), for p = p(v = 1 | h) [rows, visible] and L [1, visible] */
export function withEvidence(vMean: Matrix, evidence: Matrix): Matrix {
  return vMean.device.compute([vMean, evidence], (vMean, L) => {
    const p = tf.clipByValue(vMean, LEAST_CHANCE, 1 - LEAST_CHANCE);
    const on = tf.mul(p, L);
    return [tf.div<tf.Tensor2D>(on, tf.add(on, tf.mul(tf.sub(1, p), tf.sub(1, L))))];
  })[0];
}
