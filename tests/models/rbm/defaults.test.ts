import { expect, test } from 'vitest';
import type { Settings } from '../../../src/models/options';
import type { Run } from '../../../src/runner/run';
import { diagnose } from '../../../src/ui/hints/diagnose';
import { builtIn, openRun } from '../../support/runs';

async function measure(run: Run) {
  const metrics = await run.trainer.measure(run.state, run.settings, { rows: 256, quick: true }, 0);
  run.history.record(run.position, metrics);
  return metrics;
}

async function hintsOf(run: Run) {
  await measure(run);
  return diagnose(await run.view('health', {}), run.history.curves, run.update, run.update).map(({ name }) => name);
}

test.each<[string, Settings]>([
  ['mnist-small', {}],
  ['mnist-small', { sampler: 'online' }],
  ['mnist-small', { sampler: 'pcd' }],
  ['mnist-small', { hiddenUnits: 'rectified' }],
  ['mnist-small', { dropout: 0.5 }],
  ['blobs', {}],
  ['blobs', { sampler: 'pt', temperatures: 3 }],
  ['blobs', { hiddenUnits: 'rectified' }],
  ['paths', {}],
  ['topics', {}],
  ['topics', { hiddenUnits: 'rectified' }],
  ['letters', { centring: true }],
  ['letters', { optimizer: 'nesterov' }],
  ['tiny', { optimizer: 'nadam' }],
])('%s with %j learns at its default rate, and draws no hint', async (data, settings) => {
  const run = await openRun('rbm', data, settings);
  const before = await measure(run);
  await run.advance(600);
  expect((await measure(run)).reconstructionError).toBeLessThan(0.8 * before.reconstructionError);
  expect(await hintsOf(run)).toEqual([]);
});

test.each<[string, string, Settings]>([
  ['rateHigh', 'mnist-small', { sampler: 'pcd', rate: 0.3, hidden: 32 }],
  ['rateLow', 'blobs', { rate: 0.00001 }],
  ['dead', 'mnist-small', { rate: 1, hidden: 32 }],
  ['overfitting', 'mnist-small', { examples: 100, hidden: 32 }],
])('the hint %s is given for %s with %j', async (hint, data, settings) => {
  const run = await openRun('rbm', data, settings);
  await measure(run);
  await run.advance(600);
  expect(await hintsOf(run)).toContain(hint);
});

test.each<[string, string, string, Settings]>([
  ['rateLow', 'rbm', 'letters', { rate: 100, centring: false }],
  ['rateLow', 'sparse-rbm', 'letters', { rate: 0.1, penalty: 'tanh', strength: 30, baseline: false }],
  ['dead', 'sparse-rbm', 'letters', { rate: 0.1, target: 0.005, strength: 200, baseline: false }],
])('the hint %s is not given for %s on %s with %j', async (hint, model, data, settings) => {
  const run = await openRun(model, data, settings);
  await measure(run);
  await run.advance(600);
  expect(await hintsOf(run)).not.toContain(hint);
});

test('tiny errors, and a gap that was there before training, are no overfitting; a settled run’s rate is not low', () => {
  const curve = (...values: number[]) => {
    const updates = Float64Array.of(0, 1000);
    return { updates, examples: updates, seconds: updates, values: Float64Array.from(values) };
  };
  const health = { units: 8, dead: 0, stuck: 0, size: 3, step: 0.1, spread: 2, schedule: 1 };
  const hints = (heldOut: number[], training: number[], units = health) =>
    diagnose(
      units,
      { reconstructionError: curve(...heldOut), trainReconstructionError: curve(...training) },
      1000,
      1000,
    );
  expect(hints([0.2, 0.1], [0.2, 0.05])).toMatchObject([{ name: 'overfitting' }]);
  expect(hints([0.2, 0.0004], [0.2, 0.0001])).toEqual([]);
  expect(hints([0.4, 0.1], [0.2, 0.05])).toEqual([]);
  const still = { ...health, size: 0.2, spread: 0.2, step: 0.0002 };
  expect(hints([0.2, 0.19], [0.2, 0.19], still)).toMatchObject([{ name: 'rateLow' }]);
  expect(hints([0.2, 0.01], [0.2, 0.01], still)).toEqual([]);
});

test('a unit that is on for every example is stuck', async () => {
  const run = await openRun('rbm', 'tiny');
  await run.advance(300);
  run.edit({ name: 'theta', row: 4, column: 1, value: 50 });
  expect(await run.view('health', {})).toMatchObject({ units: 3, dead: 0, stuck: 1 });
  expect(await hintsOf(run)).toEqual(['stuck']);
});

test('real values choose Gaussian units and a lower rate', async () => {
  expect((await openRun('rbm', 'blobs')).settings).toMatchObject({
    visible: 'gaussian',
    rate: 0.01,
    binarize: 'none',
  });
});

test('softmax units refuse a group with no 1 or with two, even where the means add up', async () => {
  const data = { rows: 2, columns: 2, values: Uint8Array.of(1, 1, 0, 0), complete: true };
  await expect(openRun('rbm', data, { visible: 'softmax' })).rejects.toThrow('settings.notOneHot');
  await expect(openRun('rbm', await builtIn('paths'), { groupSize: 4 })).rejects.toThrow('settings.notOneHot');
});
