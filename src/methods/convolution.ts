// One stage of a convolutional network: convolution, ReLU and 2 × 2 max-pooling. A row holds a picture [height, width,
// channels], and Θ = [[W, unused], [cᵀ, unused]] has a row of W for each place and channel of the kernel.

import * as tf from '@tensorflow/tfjs-core';
import type { ImageShape } from '../data/dataset';
import type { Matrix } from '../kernels/matrix';

export interface ConvolutionStage extends ImageShape {
  theta: Matrix;
  /** Odd. */
  kernel: number;
}

export interface Convolved {
  /** After the ReLU. */
  maps: Matrix;
  pooled: Matrix;
}

export const halved = ({ height, width }: ImageShape) => ({ height: height >> 1, width: width >> 1 });

const pictures = (rows: tf.Tensor2D, { height, width }: ImageShape) =>
  tf.reshape<tf.Rank.R4>(rows, [rows.shape[0], height, width, -1]);
const flat = (pictures: tf.Tensor4D) => tf.reshape<tf.Rank.R2>(pictures, [pictures.shape[0], -1]);

function unpack(theta: tf.Tensor2D, kernel: number) {
  const [inputs, channels] = theta.shape.map((length) => length - 1);
  return {
    filters: tf.reshape<tf.Rank.R4>(tf.slice(theta, [0, 0], [inputs, channels]), [kernel, kernel, -1, channels]),
    bias: tf.slice(tf.reshape<tf.Rank.R1>(theta, [-1]), inputs * (channels + 1), channels),
  };
}

/** The mean of each square of `factor` × `factor` pixels. */
export const shrink = (input: Matrix, shape: ImageShape, factor: number) =>
  input.device.compute([input], (x) => [flat(tf.avgPool(pictures(x, shape), factor, factor, 'valid'))])[0];

export function convolve(stage: ConvolutionStage, input: Matrix): Convolved {
  const [maps, pooled] = input.device.compute([input, stage.theta], (x, theta) => {
    const { filters, bias } = unpack(theta, stage.kernel);
    const maps = tf.fused.conv2d({
      x: pictures(x, stage),
      filter: filters,
      bias,
      strides: 1,
      pad: 'same',
      activation: 'relu',
    });
    return [flat(maps), flat(tf.maxPool(maps, 2, 2, 'valid'))];
  });
  return { maps, pooled };
}

/**
 * From ∂loss/∂pooled to the way downhill for Θ, as a mean over rows, and to ∂loss/∂input if that is wanted. Both are
 * convolutions themselves, as TensorFlow.js has no gradient of a filter for WebAssembly.
 */
export function convolveBack(stage: ConvolutionStage, input: Matrix, out: Convolved, error: Matrix, further: boolean) {
  const [descent, back] = input.device.compute(
    [input, stage.theta, out.maps, out.pooled, error],
    (x, theta, maps, pooled, error) => {
      const [output, dy] = [pooled, tf.mul<tf.Tensor2D>(error, tf.step(pooled))].map((part) =>
        pictures(part, halved(stage)),
      );
      const pooling = { filterSize: 2, strides: 2, pad: 'valid' };
      const delta = tf
        .engine()
        .runKernel<tf.Tensor4D>(tf.MaxPoolGrad, { dy, input: pictures(maps, stage), output }, pooling);

      // With the examples as channels, the sum over examples and places is one convolution.
      const margin: [number, number] = [stage.kernel >> 1, stage.kernel >> 1];
      const padded = tf.pad(tf.transpose(pictures(x, stage), [3, 1, 2, 0]), [[0, 0], margin, margin, [0, 0]]);
      const slopes = tf.transpose(tf.conv2d(padded, tf.transpose(delta, [1, 2, 0, 3]), 1, 'valid'), [1, 2, 0, 3]);
      const byChannel = (values: tf.Tensor4D) => tf.reshape<tf.Rank.R2>(values, [-1, delta.shape[3]]);
      const gradient = tf.concat([byChannel(slopes), tf.sum<tf.Tensor2D>(byChannel(dy), 0, true)]);
      const descent = tf.pad(tf.mul<tf.Tensor2D>(gradient, -1 / input.rows), [
        [0, 0],
        [0, 1],
      ]);
      if (!further) return [descent];
      const turned = tf.transpose(tf.reverse(unpack(theta, stage.kernel).filters, [0, 1]), [0, 1, 3, 2]);
      return [descent, flat(tf.conv2d(delta, turned, 1, 'same'))];
    },
  );
  return { descent, back };
}
