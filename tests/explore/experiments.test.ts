// Each test asserts what its experiment's sentence says.

import { describe, expect, it } from 'vitest';
import { largestMagnitude } from '../../src/learning/numbers';
import { splitWeights } from '../../src/learning/parameters';
import { EXPERIMENTS } from '../../src/models/experiments';
import type { Metrics } from '../../src/models/trainer';
import { report } from '../../src/runner/report';
import { builtIn, openRun } from '../support/runs';

/** As the live charts measure. */
const LIVE = { rows: 256, quick: true };

/** For each run, its metrics at the start, halfway and at the end, and its largest weight. */
async function carryOut(id: string, seed: number) {
  const { model, data, chosen, runs, metrics } = EXPERIMENTS.find((experiment) => experiment.id === id)!;
  const dataset = await builtIn(data);
  const results = [];
  for (const changes of runs) {
    const run = await openRun(model, dataset, { ...chosen, ...changes, seed });
    const half = run.remaining / 2;
    const looks: Metrics[] = [];
    for (const updates of [0, half, half]) {
      await run.advance(updates);
      const exact = metrics.includes('logLikelihood');
      looks.push(await (exact ? report(run) : run.trainer.measure(run.state, run.settings, LIVE, 0)));
    }
    const [start, halfway, end] = looks;
    const { values, columns } = (await run.checkpoint()).state.theta;
    const weight = largestMagnitude(splitWeights(values, columns).W);
    const error = end.reconstructionError;
    results.push({ halfway, end, error, left: error / start.reconstructionError, weight });
  }
  return results;
}

describe.each([1, 2, 3])('with seed %i', (seed) => {
  it('a low rate stands still, the right one halves the error, and a high one gains nothing', async () => {
    const [low, right, high] = await carryOut('rate', seed);
    expect(low.left).toBeGreaterThan(0.98);
    expect(right.left).toBeLessThan(0.5);
    expect(high.left).toBeGreaterThan(0.98);
    expect(high.weight).toBeGreaterThan(1.3 * right.weight);
  });

  it('CD-1 stalls, CD-10 comes close to the best likelihood, and PCD passes CD-1', async () => {
    const [one, ten, persistent] = await carryOut('sampler', seed);
    for (const { error } of [one, ten, persistent]) expect(error).toBeLessThan(0.001);
    expect(one.end.logLikelihood).toBeLessThan(Math.min(one.halfway.logLikelihood + 0.05, -4.5));
    expect(ten.end.logLikelihood).toBeGreaterThan(-3.4 - 0.5);
    expect(persistent.end.logLikelihood).toBeGreaterThan(one.end.logLikelihood + 0.5);
  });

  it('more hidden units fit better', async () => {
    const [few, some, many] = await carryOut('hidden', seed);
    expect(some.error).toBeLessThan(few.error);
    expect(many.error).toBeLessThan(some.error);
    expect(many.error / few.error).toBeCloseTo(0.5, 1);
    expect(some.end.pseudoLikelihood).toBeGreaterThan(few.end.pseudoLikelihood);
    expect(many.end.pseudoLikelihood).toBeGreaterThan(some.end.pseudoLikelihood);
  });

  it('100 examples are overfitted, and 3,000 are not', async () => {
    const [few, all] = await carryOut('overfitting', seed);
    expect(few.end.trainReconstructionError / few.error).toBeLessThan(0.4);
    expect(few.end.freeEnergyGap).toBeGreaterThan(Math.max(few.halfway.freeEnergyGap, 5 * all.end.freeEnergyGap));
    expect(all.end.trainReconstructionError / all.error).toBeGreaterThan(0.85);
  });

  it('decay shrinks the weights and raises the error', async () => {
    const runs = await carryOut('decay', seed);
    for (const i of [1, 2]) {
      expect(runs[i].weight).toBeLessThan(0.8 * runs[i - 1].weight);
      expect(runs[i].error).toBeGreaterThan(1.05 * runs[i - 1].error);
    }
  });

  it('momentum outruns plain SGD, and Adam and Nadam outrun it alike', async () => {
    const [plain, momentum, adam, nadam] = await carryOut('optimizer', seed);
    expect(plain.left).toBeGreaterThan(0.85);
    expect(momentum.left).toBeLessThan(0.6);
    expect(Math.max(adam.error, nadam.error)).toBeLessThan(0.95 * momentum.error);
    expect(adam.error / nadam.error).toBeCloseTo(1, 1);
  });
});
