// The one sweep of the page. It goes on, and its results stay, while another page is open.

import { proxy } from 'comlink';
import { createStore } from 'zustand/vanilla';
import { reasonFor } from '../locales/message';
import type { Settings } from '../models/options';
import { specOf } from '../models/registry';
import type { Glimpse } from '../runner/glimpse';
import type { Outcome } from '../runner/outcomes';
import { Cancelled, type Pool } from '../runner/pool';
import type { Setup } from '../runner/session';
import { runsOf, type SweepPlan } from '../runner/sweep';
import { workerPool } from '../worker/pool';
import type { SweepWorker } from '../worker/sweep.worker';
import { planOf, type Design } from './sweep-design';

/** Each holds its own copy of the data. */
const MOST_WORKERS = 8;
/** However many workers report, the page redraws no oftener. */
const REDRAW_MS = 150;

export interface SweepRun extends Glimpse {
  chosen: Settings;
  outcome?: Outcome;
}

export interface Sweep {
  base: Setup;
  design: Design;
  plan: SweepPlan;
  /** In the order of `runsOf`. */
  runs: SweepRun[];
  state: 'running' | 'done' | 'cancelled';
  seconds: number;
}

export const sweeps = createStore<{ sweep?: Sweep }>(() => ({}));

let pool: Pool<SweepWorker> | undefined;

export const cancelSweep = () => pool?.close();

/** Throws a Refusal, before anything is lost, for a design that cannot be run. */
export function startSweep(base: Setup, design: Design): void {
  const { options } = specOf(base.model);
  const { plan, epochs } = planOf(options, design);
  const shared = { seed: options.seed.default, ...base.chosen, epochs };
  cancelSweep();
  void carryOut({ base, design, plan }, runsOf(plan, shared));
}

async function carryOut(fixed: Pick<Sweep, 'base' | 'design' | 'plan'>, choices: Settings[]): Promise<void> {
  const { model, data } = fixed.base;
  const likelihood = fixed.design.ais ? 'ais' : undefined;
  const start = () => new Worker(new URL('../worker/sweep.worker.ts', import.meta.url), { type: 'module' });
  const own = (pool = workerPool<SweepWorker>(start, MOST_WORKERS));
  const runs: SweepRun[] = choices.map((chosen) => ({ chosen, share: 0 }));
  const started = performance.now();
  const show = (state: Sweep['state']) =>
    pool === own &&
    sweeps.setState({ sweep: { ...fixed, state, runs: [...runs], seconds: (performance.now() - started) / 1000 } });

  async function make({ chosen }: SweepRun, i: number): Promise<void> {
    const onGlimpse = proxy((glimpse: Glimpse) => void (runs[i] = { ...runs[i], ...glimpse }));
    const order = { model, data, chosen, likelihood, pictured: i < fixed.plan.cells.length } as const;
    const outcome = await own
      .run((worker) => worker.run(order, onGlimpse))
      .catch((error): Outcome => {
        if (error instanceof Cancelled) throw error;
        return { settings: chosen, metrics: {}, problem: reasonFor(error) };
      });
    runs[i] = { ...runs[i], share: 1, outcome };
  }

  show('running');
  const clock = setInterval(show, REDRAW_MS, 'running');
  const ends = await Promise.allSettled(runs.map(make));
  clearInterval(clock);
  own.close();
  show(ends.every(({ status }) => status === 'fulfilled') ? 'done' : 'cancelled');
}
