import * as tf from '@tensorflow/tfjs-core';
import type { Backend } from '../../src/kernels/device';
import { openDevice } from '../../src/kernels/open';

/** −relu(x), through both a kernel and TensorFlow.js. */
async function negatedRelu(backend: Backend, x: number[]): Promise<number[]> {
  const device = await openDevice(backend);
  const rectified = device.activate(device.upload(1, x.length, Float32Array.from(x)), { kind: 'relu' });
  const [negated] = device.compute([rectified], (tensor) => [tf.sub<tf.Tensor2D>(0, tensor)]);
  return [...(await device.read(negated))];
}

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof negatedRelu>>) => {
  void negatedRelu(...data)
    .catch(String)
    .then((answer) => postMessage(answer));
});
