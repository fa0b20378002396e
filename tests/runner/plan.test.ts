import { expect, test } from 'vitest';
import { Plan } from '../../src/runner/plan';
import { openRun } from '../support/runs';

test('stages with their own batches lie end to end', async () => {
  const { device, train } = await openRun('rbm', 'bars-and-stripes');
  const stages = [
    { epochs: 2, batch: 8 },
    { epochs: 0, batch: 8 },
    { epochs: 3, batch: 30 },
  ];
  const plan = new Plan(device, train, { shuffle: 1, binarise: 2 }, stages);
  expect(plan.updates).toBe(11);
  expect(plan.placeOf(3)).toEqual({ stage: 0, update: 3, perEpoch: 4, examples: 24 });
  expect(plan.batchAt(plan.placeOf(3)).v.rows).toBe(6);
  expect(plan.placeOf(8)).toEqual({ stage: 2, update: 0, perEpoch: 1, examples: 60 });
  expect(plan.placeOf(11)).toEqual({ stage: 2, update: 3, perEpoch: 1, examples: 150 });
});
