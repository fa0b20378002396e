import { beforeAll, expect, test } from 'vitest';
import type { Settings } from '../../../src/models/options';
import { openJudge, type Judge } from '../../reproduce/judge';
import { builtIn, openRun } from '../../support/runs';

let judge: Judge;
beforeAll(async () => void (judge = await openJudge(await builtIn('mnist-small'))), 120_000);

test.each<[string, Settings, string]>([
  ['dbn', { rival: false }, 'data'],
  ['dbn', { head: 'generative' }, 'noise'],
  ['sparse-dbn', {}, 'noise'],
  ['dbm', {}, 'chains'],
])('trained at its defaults, %s with %j dreams of many digits, from %s', async (model, chosen, start) => {
  const run = await openRun(model, 'mnist-small', chosen);
  await run.advance(run.remaining);
  // As long as the panel lets its chains run.
  const chains = { count: 96, sweeps: 1000, temperature: 1, from: 'best', round: 0, chain: 0 } as const;
  const { pictures, from } = await run.view('dream', chains);
  const { commonest, kinds } = judge.variety(pictures);
  expect(from).toBe(start);
  expect(commonest).toBeLessThan(0.5);
  expect(kinds).toBeGreaterThan(5);
});
