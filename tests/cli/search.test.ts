import { expect, test } from 'vitest';
import { lab, labJson } from '../support/program';

const SMALL = ['--data', 'weather', '--set', 'examples=200', '--population', '3', '--budget', '7'];

test.each(['structure', 'hyperparameters', 'weights'])(
  'search over %s gives each method the same budget',
  async (over) => {
    const { runs } = await labJson('search', ...SMALL, '--over', over, '--method', 'chaotic');
    expect(runs.map(({ method, evaluations }: never) => [method, evaluations])).toEqual([
      ['chaotic', 7],
      ['random', 7],
      ['none', 0],
    ]);
    for (const { cost, accuracy } of runs) {
      expect(cost).toBeGreaterThan(0);
      expect(cost).toBeLessThan(2);
      expect(accuracy).toBeGreaterThan(0.3);
    }
    if (over !== 'structure') return;
    // The settings that it reports, tried alone, give the very figures that it reports.
    const found = Object.entries(runs[0].options).flatMap((pair) => ['--set', pair.join('=')]);
    const again = await labJson('search', ...SMALL, '--budget', '1', '--method', 'random', ...found);
    expect(again.runs[1]).toMatchObject({ cost: runs[0].cost, accuracy: runs[0].accuracy });
  },
  120_000,
);

test('search refuses data without labels', async () => {
  const { failed, stderr } = await lab('search', '--data', 'topics');
  expect(failed).toBe(true);
  expect(stderr).toMatch(/labels/);
}, 60_000);
