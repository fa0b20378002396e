// The RBM that anyone would write in stock TensorFlow.js, with default flags: the yardstick, not the product.

import '@tensorflow/tfjs-backend-webgl';
import * as tf from '@tensorflow/tfjs-core';
import type { Dataset } from '../../data/dataset';
import type { Backend } from '../../kernels/device';
import { startTensorFlow } from '../../kernels/wasm/tensorflow';
import { MOMENTUM, rateOf, type Case } from './cases';
import type { Learner } from './timing';

const bernoulli = (p: tf.Tensor) => tf.cast(tf.less(tf.randomUniform(p.shape), p), 'float32');

export async function stockLearner(
  backend: Backend,
  shape: Case,
  { rows, columns, values }: Dataset,
): Promise<Learner> {
  if (backend === 'wasm') await startTensorFlow();
  else if (!(await tf.setBackend('webgl'))) throw new Error('TensorFlow.js could not start on WebGL.');
  const { hidden, batch, k, sampler, input } = shape;
  const rate = rateOf(shape);
  const optimizer = {
    sgd: () => tf.train.sgd(rate),
    momentum: () => tf.train.momentum(rate, MOMENTUM),
    adam: () => tf.train.adam(rate, 0.9, 0.999, 1e-8),
  }[shape.optimizer]();
  const { batches, W, b, c, chains } = tf.tidy(() => ({
    // Batches that are already on the device, in a fixed order, are the cheapest way to feed it.
    batches: Array.from({ length: Math.floor(rows / batch) }, (_, i) =>
      tf.tensor2d(values.slice(i * batch * columns, (i + 1) * batch * columns), [batch, columns]),
    ),
    W: tf.variable(tf.randomNormal([columns, hidden], 0, 0.01)),
    b: tf.variable(tf.zeros([columns])),
    c: tf.variable(tf.zeros([hidden])),
    chains: tf.variable(tf.zeros([batch, hidden])),
  }));

  // On wasm, matMul's transpose flags are several times slower than a transpose.
  const product = (x: tf.Tensor, y: tf.Tensor, flipX: boolean, flipY: boolean) =>
    backend === 'wasm'
      ? tf.matMul(flipX ? tf.transpose(x) : x, flipY ? tf.transpose(y) : y)
      : tf.matMul(x, y, flipX, flipY);
  const up = (v: tf.Tensor) => tf.sigmoid(tf.add(tf.matMul(v, W), c));
  const drawVisible = (h: tf.Tensor) => {
    const x = tf.add(product(h, W, false, true), b);
    return input === 'gaussian' ? tf.add(x, tf.randomNormal(x.shape)) : bernoulli(tf.sigmoid(x));
  };

  function update(v0: tf.Tensor2D): void {
    const h0 = up(v0);
    let v = drawVisible(sampler === 'pcd' ? chains : bernoulli(h0));
    for (let t = 1; t < k; t++) v = drawVisible(bernoulli(up(v)));
    const h = up(v);
    if (sampler === 'pcd') chains.assign(bernoulli(h) as tf.Tensor2D);
    optimizer.applyGradients([
      { name: W.name, tensor: tf.div(tf.sub(product(v, h, true, false), product(v0, h0, true, false)), batch) },
      { name: b.name, tensor: tf.mean(tf.sub(v, v0), 0) },
      { name: c.name, tensor: tf.mean(tf.sub(h, h0), 0) },
    ]);
  }

  let updates = 0;
  return {
    async advance(count) {
      for (let i = 0; i < count; i++) tf.tidy(() => update(batches[updates++ % batches.length]));
      const latest = tf.sum(c);
      await latest.data();
      latest.dispose();
      return updates * batch;
    },
    dispose() {
      tf.dispose([...batches, W, b, c, chains]);
      optimizer.dispose();
    },
  };
}
