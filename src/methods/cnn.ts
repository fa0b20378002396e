// Two convolution stages, a dense layer whose units are the features, and a softmax to train them by.

import type { ImageShape } from '../data/dataset';
import type { Device, Term } from '../kernels/device';
import type { Matrix } from '../kernels/matrix';
import { subkey } from '../kernels/random';
import { backward, forward } from '../learning/backprop';
import { randomLayer, softmaxNetwork } from './classifiers/network';
import { convolve, convolveBack, halved, shrink } from './convolution';

const CHANNELS = [8, 16];
/** Larger pictures are shrunk first. */
const LONGEST_SIDE = 32;

export interface CnnShape {
  image: ImageShape;
  kernel: number;
}

function inputOf({ height, width }: ImageShape) {
  const factor = Math.ceil(Math.max(height, width) / LONGEST_SIDE);
  return { factor, height: Math.floor(height / factor), width: Math.floor(width / factor) };
}

/** Whether anything is left after pooling twice. */
export const suitsCnn = (image: ImageShape) => Math.min(inputOf(image).height, inputOf(image).width) >= 4;

/** The four layers' parameters. */
export function startCnn(device: Device, { image, kernel }: CnnShape, features: number, classes: number, key: number) {
  const { height, width } = halved(halved(inputOf(image)));
  return [
    randomLayer(device, kernel ** 2, CHANNELS[0], subkey(key, 0), Math.SQRT2),
    randomLayer(device, kernel ** 2 * CHANNELS[0], CHANNELS[1], subkey(key, 1), Math.SQRT2),
    randomLayer(device, height * width * CHANNELS[1], features, subkey(key, 2)),
    randomLayer(device, features, classes, subkey(key, 3)),
  ];
}

export function cnnForward(thetas: Matrix[], { image, kernel }: CnnShape, pictures: Matrix) {
  const shape = inputOf(image);
  const stages = [shape, halved(shape)].map((size, l) => ({ ...size, kernel, theta: thetas[l] }));
  const input = shape.factor > 1 ? shrink(pictures, image, shape.factor) : pictures;
  const first = convolve(stages[0], input);
  const second = convolve(stages[1], first.pooled);
  const network = softmaxNetwork(thetas.slice(2));
  const top = forward(network, second.pooled);
  return { stages, input, first, second, network, top, features: top.inputs[1] };
}

/** Each layer's way downhill on the cross-entropy against the one-hot y. */
export function cnnDescents(pass: ReturnType<typeof cnnForward>, y: Matrix): (Matrix | Term[])[] {
  const { stages, input, first, second, network, top } = pass;
  const { deltas, descents } = backward(network, top, y);
  const error = y.device.layer(deltas[0], network.layers[0].theta, 'down', { kind: 'linear', withoutBias: true });
  const upper = convolveBack(stages[1], first.pooled, second, error, true);
  const lower = convolveBack(stages[0], input, first, upper.back!, false);
  return [lower.descent, upper.descent, [descents[0]], [descents[1]]];
}
