// Where a run's time goes, and its longest step, which is the most that Pause or Cancel has to wait.

import { readDataPath } from '../../../src/cli/read-data';
import { say } from '../../../src/locales/i18n';
import { prepare } from '../../../src/runner/prepare';
import { Run } from '../../../src/runner/run';
import type { Suite } from '../suite';
import { atBothSizes, type Workload } from '../workloads';

async function measure({ model, file, settings }: Workload) {
  const { dataset: data } = await readDataPath(file, {});
  const spent: Record<string, number> = {};
  let [since, longest] = [performance.now(), 0];
  const lap = (name: string) => {
    const took = performance.now() - since;
    spent[name] = (spent[name] ?? 0) + took;
    longest = Math.max(longest, took);
    since += took;
  };
  const ready = await prepare({ model, data, chosen: settings }, () => lap('preparing'));
  const run = await Run.start(ready, 'wasm');
  lap('preparing');
  while (run.remaining > 0) {
    const { stage } = run.place;
    const { title } = run.plan.stages[stage];
    await run.advance(1, 0);
    lap(`${stage + 1}. ${title ? say(title) : 'Training'}`);
  }
  await run.trainer.measure(run.state, run.settings, { rows: 256, quick: true }, run.place.stage);
  lap('a point of the curves');
  run.dispose();
  return { ...spent, 'longest step': longest };
}

export const suite: Suite = async ({ models }) => [
  { title: 'Milliseconds in each stage, once', rows: await atBothSizes(models, measure) },
];
