import { expect, test } from 'vitest';
import { report } from '../../src/runner/report';
import { openRun } from '../support/runs';

test.each([1, 2, 3])('CD-5 lifts the exact log-likelihood of bars and stripes above −4.5 (seed %i)', async (seed) => {
  const run = await openRun('rbm', 'bars-and-stripes', { hidden: 16, k: 5, seed });
  expect((await report(run, 'exact')).logLikelihood).toBeCloseTo(-11.1, 1);
  await run.advance(5000);
  const { logLikelihood } = await report(run, 'exact');
  expect(logLikelihood).toBeGreaterThan(-4.5);
  expect(logLikelihood).toBeLessThan(-Math.log(30));
});
