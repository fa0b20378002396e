// Back-propagation through sigmoid layers. Rows are examples, and a₀ is the input.

import * as tf from '@tensorflow/tfjs-core';
import type { Direction, Term } from '../kernels/device';
import type { Matrix } from '../kernels/matrix';
import { subkey } from '../kernels/random';

/** An RBM's parameters, read one way: up is c + aW, and down is b + aWᵀ. */
export interface Layer {
  theta: Matrix;
  direction: Direction;
}

/** A last layer with the loss that matches it, so that ∂loss/∂x = ŷ − y for its net input x. */
export interface Output {
  /** ŷ */
  mean(x: Matrix): Matrix;
  /** [rows, 1] */
  losses(x: tf.Tensor2D, y: tf.Tensor2D): tf.Tensor2D;
}

const rowSums = (values: tf.Tensor) => tf.sum<tf.Tensor2D>(values, 1, true);

/** −Σ y ln softmax(x) */
export const softmaxOutput: Output = {
  mean: (x) => x.device.softmax(x),
  losses: (x, y) => tf.sub(tf.logSumExp(x, 1, true), rowSums(tf.mul(x, y))),
};

/** −Σ y ln σ(x) + (1 − y) ln(1 − σ(x)) */
export const sigmoidOutput: Output = {
  mean: (x) => x.device.activate(x, { kind: 'sigmoid' }),
  losses: (x, y) => rowSums(tf.sub(tf.add(tf.relu(x), tf.log1p(tf.exp(tf.neg(tf.abs(x))))), tf.mul(x, y))),
};

/** ½ Σ (x − y)² */
export const linearOutput: Output = {
  mean: (x) => x,
  losses: (x, y) => tf.mul(rowSums(tf.squaredDifference(x, y)), 0.5),
};

/** Every layer but the last is a sigmoid. */
export interface Network {
  layers: Layer[];
  output: Output;
  /** [1, classes]: an example's loss counts as much as its class does. */
  classWeights?: Matrix;
}

/** Each example keeps a share `kept` of the hidden units, which then count 1/kept times. */
export interface Dropout {
  kept: number;
  key: number;
}

export interface Forward {
  /** What each layer takes in: a₀, a₁, … */
  inputs: Matrix[];
  /** The last layer's net input. */
  x: Matrix;
  kept: number;
}

/** Keeps a share `kept` of the values, which then count 1/kept times. */
export function drop(a: Matrix, kept: number, key: number): Matrix {
  const { device } = a;
  const mask = device.sample(device.combine(a, a, { one: kept }), 'bernoulli', key);
  return device.combine(a, mask, { xy: 1 / kept });
}

/** aₗ = σ(cₗ + aₗ₋₁Wₗ): the input, then what each layer makes of it. */
export function activationsOf(layers: Layer[], input: Matrix, dropout?: Dropout): Matrix[] {
  const activations = [input];
  layers.forEach(({ theta, direction }, l) => {
    const a = theta.device.layer(activations[l], theta, direction, { kind: 'sigmoid' });
    activations.push(dropout ? drop(a, dropout.kept, subkey(dropout.key, l)) : a);
  });
  return activations;
}

export function forward({ layers }: Network, input: Matrix, dropout?: Dropout): Forward {
  const inputs = activationsOf(layers.slice(0, -1), input, dropout);
  const { theta, direction } = layers[layers.length - 1];
  const x = theta.device.layer(inputs[inputs.length - 1], theta, direction, { kind: 'linear' });
  return { inputs, x, kept: dropout?.kept ?? 1 };
}

/** ŷ [rows, outputs] */
export const predict = (network: Network, input: Matrix) => network.output.mean(forward(network, input).x);

function weighted(values: Matrix, y: Matrix, classWeights?: Matrix): Matrix {
  if (!classWeights) return values;
  return y.device.activate(values, { kind: 'linear', beta: y.device.rowDots(y, classWeights) });
}

/** Each example's loss against its target y [rows, 1] */
export function lossesOf({ output, classWeights }: Network, { x }: Forward, y: Matrix): Matrix {
  return weighted(x.device.compute([x, y], (x, y) => [output.losses(x, y)])[0], y, classWeights);
}

export interface Backward {
  /** ŷ */
  prediction: Matrix;
  /** Each layer's δ = ∂loss/∂(net input). */
  deltas: Matrix[];
  /** Each layer's way downhill: −∂⟨loss⟩/∂Θ = −⟨aₗ₋₁ δₗᵀ⟩, with nothing for the bias that it does not use. */
  descents: Term[];
}

/** δ = ŷ − y at the output, and δₗ = (δₗ₊₁Wₗ₊₁ᵀ) ⊙ aₗ ⊙ (1 − aₗ) below it. */
export function backward({ layers, output, classWeights }: Network, { inputs, x, kept }: Forward, y: Matrix): Backward {
  const { device } = x;
  const prediction = output.mean(x);
  const deltas = [weighted(device.combine(prediction, y, { x: 1, y: -1 }), y, classWeights)];
  for (let l = layers.length - 1; l > 0; l--) {
    const { theta, direction } = layers[l];
    const back = device.layer(deltas[0], theta, direction === 'up' ? 'down' : 'up', {
      kind: 'linear',
      withoutBias: true,
    });
    // A unit that dropout kept holds a/kept, and one that it dropped holds 0.
    deltas.unshift(device.combine(back, inputs[l], { xy: 1, xyy: -kept }));
  }
  const descents = layers.map(({ direction }, l): Term => {
    const [v, h] = direction === 'up' ? [inputs[l], deltas[l]] : [deltas[l], inputs[l]];
    return { v, h, scale: -1 / x.rows, only: direction };
  });
  return { prediction, deltas, descents };
}
