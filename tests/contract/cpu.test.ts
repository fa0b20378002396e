import { describe, expect, test } from 'vitest';
import { rankMetrics, senseOf } from '../../src/models/metrics';
import { MODELS } from '../../src/models/registry';
import type { Metrics } from '../../src/models/trainer';
import { openRun } from '../support/runs';
import { keepsTheContract, lightSettings, measure } from './contract';

/** Of a run without an end. */
const UPDATES = 100;

describe.each(MODELS)('$id', (spec) => {
  test('keeps the contract', () => keepsTheContract(spec, 'wasm', 40));

  test('improves its own metric', async () => {
    const run = await openRun(spec.id, spec.data, lightSettings(spec));
    const chance = 1 / (run.profile.classNames?.length ?? NaN);
    const before: Metrics = { accuracy: chance, ...(await measure(run, run.plan.stages.length - 1)) };
    await run.advance(spec.stages ? Infinity : UPDATES);
    const after = await measure(run);
    const [name] = rankMetrics(Object.keys(after).filter((name) => name in before && senseOf(name) !== 0));
    expect(senseOf(name) * (after[name] - before[name]), name).toBeGreaterThan(0);
  });
});
