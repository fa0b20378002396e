import { expect, test } from 'vitest';
import type { Run } from '../../../src/runner/run';
import { openRun } from '../../support/runs';

const PIXELS = [...Array(784).keys()];
const DAMAGES = [
  { erased: PIXELS.filter((i) => i >= 392), noise: 0 },
  { erased: PIXELS.filter((i) => i % 28 >= 14), noise: 0 },
  { erased: [], noise: 0.2 },
];
const DIGITS = 10;
const SWEEPS = 12;

async function meanErrors(run: Run) {
  const errors = DAMAGES.map(() => ({ damaged: 0, repaired: 0 }));
  for (const [d, damage] of DAMAGES.entries()) {
    for (let example = 0; example < DIGITS; example++) {
      for (let sweep = 0; sweep < SWEEPS; sweep++) await run.view('repair', { example, ...damage });
      const { damagedError, repairedError } = await run.view('repair', { example, ...damage });
      errors[d].damaged += damagedError / DIGITS;
      errors[d].repaired += repairedError / DIGITS;
    }
  }
  return errors;
}

test('a trained model repairs digits better than one that knows only each pixel’s mean', async () => {
  const run = await openRun('rbm', 'mnist-small');
  const untrained = await meanErrors(run);
  await run.advance(1500);
  const trained = await meanErrors(run);
  trained.forEach(({ damaged, repaired }, d) =>
    expect(repaired).toBeLessThan(Math.min(damaged, untrained[d].repaired)),
  );
});
