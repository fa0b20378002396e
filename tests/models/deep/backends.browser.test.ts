import { expect, test } from 'vitest';
import { BACKENDS } from '../../../src/kernels/device';
import { largestMagnitude } from '../../../src/learning/numbers';
import type { Settings } from '../../../src/models/options';
import { openRun } from '../../support/runs';

test.each<[string, Settings]>([
  ['dbn', { optimizer: 'dynamic', dropout: 0.3 }],
  ['dbn', { head: 'generative', optimizer: 'momentum', topK: 4 }],
  ['dbm', { chains: 5, sweeps: 1, meanFieldSteps: 2 }],
])('%s with %j ends at the same weights on both backends', async (model, chosen) => {
  const ends = [];
  for (const backend of BACKENDS) {
    const run = await openRun(model, 'letters', { layers: '7-5', epochs: 2, ...chosen }, { backend });
    await run.advance(run.remaining);
    ends.push((await run.checkpoint()).state);
  }
  const [webgl, wasm] = ends;
  expect(Object.keys(webgl)).toEqual(Object.keys(wasm));
  for (const name of ['theta1', 'theta2']) {
    expect(largestMagnitude(webgl[name].values.map((value, i) => value - wasm[name].values[i]))).toBeLessThan(1e-3);
  }
});

// Where a search ends depends on rounding, so only where it starts is compared.
test('a line search sees the same loss and slope on both backends, and lowers the loss', async () => {
  const starts = [];
  for (const backend of BACKENDS) {
    const run = await openRun(
      'sparse-dbn',
      'letters',
      { layers: '7-5', pretrainEpochs: 2, labelEpochs: 0 },
      { backend },
    );
    await run.advance(4);
    const [{ trials, taken }] = await run.view('lineSearches', {});
    expect(taken.loss).toBeLessThan(trials[0].loss);
    starts.push(trials[0]);
  }
  expect(starts[0].loss).toBeCloseTo(starts[1].loss, 4);
  expect(starts[0].slope / starts[1].slope).toBeCloseTo(1, 3);
});
