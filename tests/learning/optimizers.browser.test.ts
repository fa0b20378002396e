import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { BACKENDS, type Learnable } from '../../src/kernels/device';
import { filled, type Matrix } from '../../src/kernels/matrix';
import { ascend, SCHEDULES } from '../../src/learning/optimizers';
import { deviceForSuite } from '../kernels/harness';

/** On θ²/2 from θ = 1, at rate 0.1. */
const ITERATES = [
  ['sgd', [0.9, 0.81, 0.729]],
  ['momentum', [0.9, 0.72, 0.486]],
  ['nesterov', [0.9, 0.729, 0.51759]],
  ['adam', [0.9, 0.800412, 0.701586]],
  ['nadam', [0.81, 0.67413, 0.556829]],
] as const;

const downhill = (theta: Matrix) => theta.device.compute([theta], (theta) => [tf.neg(theta)])[0];

describe.each(BACKENDS)('optimizers on %s', (backend) => {
  const device = deviceForSuite(backend);

  test.each(ITERATES)('%s descends a parabola as worked out by hand', async (optimizer, iterates) => {
    let learnt: Learnable = { parameters: filled(device(), 3, 5, 1), moments: [] };
    for (const [step, wanted] of iterates.entries()) {
      learnt = ascend(learnt, { optimizer, rate: 0.1, momentum: 0.9, decay: 0, t: step + 1 }, downhill);
      for (const value of (await device().read(learnt.parameters)).slice(0, -1)) expect(value).toBeCloseTo(wanted, 5);
    }
  });
});

test('schedules start at the full rate and fall as named', () => {
  const course = (name: keyof typeof SCHEDULES) => [0, 0.25, 1].map((done) => Number(SCHEDULES[name](done).toFixed(4)));
  expect(course('constant')).toEqual([1, 1, 1]);
  expect(course('linear')).toEqual([1, 0.75, 0]);
  expect(course('cosine')).toEqual([1, 0.8536, 0]);
  expect(course('exponential')).toEqual([1, 0.3162, 0.01]);
});
