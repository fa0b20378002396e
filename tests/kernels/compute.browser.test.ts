import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BACKENDS } from '../../src/kernels/device';
import { tidy } from '../../src/kernels/matrix';
import { deviceForSuite, expectClose, expectExactly, randomInput, SIZES, upload, type Size } from './harness';
import { grid, layer, map, product, randomGrid, sigmoid, sum, transpose } from './reference';

describe.each(BACKENDS)('compute on %s', (backend) => {
  const device = deviceForSuite(backend);

  test.each<Size>([...SIZES, [3, 8, 0], [8, 1, 0]])('passes %i × %i through unchanged', async (rows, columns) => {
    const inputs = (['signed', 'binary'] as const).map((kind) => randomInput(device(), kind, 1, rows, columns));
    const outputs = device().compute([inputs[0].matrix, inputs[1].matrix], (signed, binary) => [signed, binary]);
    for (const [n, output] of outputs.entries()) await expectExactly(output, inputs[n].values);
  });

  test('multiplies sigmoids of odd size without adding their padding', async () => {
    const [result] = device().compute(
      [
        upload(
          device(),
          grid(3, 3, () => 0),
        ),
      ],
      (zeros) => {
        const halves = tf.sigmoid(tf.matMul<tf.Tensor2D>(zeros, zeros));
        return [tf.matMul<tf.Tensor2D>(halves, halves)];
      },
    );
    await expectClose(
      result,
      grid(3, 3, () => 0.75),
    );
  });

  test('gives several results, which the kernels can take up', async () => {
    const [a, b] = [randomGrid(2, 5, 25, -1, 1), randomGrid(3, 5, 13, -1, 1)];
    const [outer, sums] = device().compute([upload(device(), a), upload(device(), b)], (left, right) => [
      tf.matMul<tf.Tensor2D>(tf.sigmoid(left), tf.sigmoid(right), true, false),
      tf.sum<tf.Tensor2D>(left, 1, true),
    ]);
    const expected = product(transpose(map(a, sigmoid)), map(b, sigmoid));
    await expectClose(outer, expected);
    await expectClose(
      sums,
      a.map((row) => [sum(row)]),
    );
    const input = randomGrid(4, 37, 24);
    await expectClose(
      device().layer(upload(device(), input), outer, 'up', { kind: 'linear' }),
      layer(input, expected, 'up', { kind: 'linear' }),
    );
  });

  test('returns constants that no operation has touched', async () => {
    const [filled, listed, single] = device().compute([], () => [
      tf.fill<tf.Rank.R2>([3, 5], 2),
      tf.tensor2d([
        [1, 2, 3],
        [4, 5, 6],
      ]),
      tf.tensor2d([[7]]),
    ]);
    await expectExactly(
      filled,
      grid(3, 5, () => 2),
    );
    await expectExactly(listed, [
      [1, 2, 3],
      [4, 5, 6],
    ]);
    await expectExactly(single, [[7]]);
  });

  test('returns slices, reshapes, joins and comparisons', async () => {
    const x = randomGrid(5, 5, 3);
    const [rows, column, flat, joined, above] = device().compute([upload(device(), x)], (tensor) => [
      tf.slice(tensor, [1, 0], [3, 3]),
      tf.slice(tensor, [0, 2], [5, 1]),
      tf.reshape<tf.Rank.R2>(tensor, [1, 15]),
      tf.concat([tensor, tf.ones<tf.Rank.R2>([5, 1])], 1),
      tf.greater<tf.Tensor2D>(tensor, 0.5),
    ]);
    await expectExactly(rows, x.slice(1, 4));
    await expectExactly(
      column,
      x.map((row) => [row[2]]),
    );
    await expectExactly(flat, [x.flat()]);
    await expectExactly(
      joined,
      x.map((row) => [...row, 1]),
    );
    await expectExactly(
      above,
      map(x, (value) => Number(value > 0.5)),
    );
  });

  test('leaves no tensor or resource behind, even when the formula throws', () => {
    const x = upload(device(), randomGrid(6, 3, 5));
    const square = () => tidy(() => device().compute([x], (tensor) => [tf.square(tensor)]));
    const held = () => [device().memory().resources, tf.memory().numTensors];
    square();
    const before = held();
    square();
    expect(() => device().compute([x], (tensor) => [tf.matMul<tf.Tensor2D>(tensor, tensor)])).toThrow(/matMul/);
    expect(held()).toEqual(before);
  });
});

describe('compute with a device of each backend open', () => {
  const devices = BACKENDS.map(deviceForSuite);

  test('runs on the backend of its own device', async () => {
    for (const device of [...devices, ...devices].map((get) => get())) {
      const [doubled] = device.compute([upload(device, [[1, 2, 3]])], (x) => {
        expect(tf.getBackend()).toBe(device.backend);
        return [tf.add<tf.Tensor2D>(x, x)];
      });
      await expectExactly(doubled, [[2, 4, 6]]);
    }
  });
});

test.each(BACKENDS)('a %s device works in a worker', async (backend) => {
  const worker = new Worker(new URL('./device.worker.ts', import.meta.url), { type: 'module' });
  onTestFinished(() => worker.terminate());
  const answer = new Promise((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', reject);
  });
  worker.postMessage([backend, [1, -2, 3]]);
  expect(await answer).toEqual([-1, 0, -3]);
});
