// #/rbm/benchmark/everything times the other shapes too.

import { z } from 'zod';
import type { Renderer } from '../../kernels/webgl/context';
import { CONTESTANTS, MAIN_CASES, OTHER_CASES, type Case, type Contestant } from '../../worker/benchmark/cases';
import type { contest } from '../../worker/benchmark/contest';
import { mainRun, route } from '../address';
import { pageCodec, present } from '../codec';
import { Jobs } from './lifecycle';

const ROUNDS = 3;

const Controls = z.object({ everything: present });
export type BenchmarkControls = z.infer<typeof Controls>;

export const benchmarkCodec = pageCodec('benchmark', Controls);

export interface BenchmarkRow {
  shape: Case;
  /** Examples a second in each round so far. */
  speeds: Partial<Record<Contestant, number[]>>;
}

export interface BenchmarkResult {
  renderer?: Renderer;
  rows: BenchmarkRow[];
  /** Another page was open for a part of it, and may have taken the processor. */
  disturbed: boolean;
}

export const blankRows = ({ everything }: BenchmarkControls): BenchmarkRow[] =>
  (everything ? [...MAIN_CASES, ...OTHER_CASES] : MAIN_CASES).map((shape) => ({ shape, speeds: {} }));

const startWorker = () => new Worker(new URL('../../worker/benchmark.worker.ts', import.meta.url), { type: 'module' });

export const benchmarks = new Jobs<{ controls: BenchmarkControls }, BenchmarkResult>(
  'benchmark',
  async ({ controls }, host) => {
    await mainRun.pause();
    const workers = CONTESTANTS.map((contestant) => ({ contestant, pool: host.pool<typeof contest>(startWorker) }));
    const renderer = await workers[0].pool.run((api) => api.renderer());
    const entered = workers.filter(({ contestant }) => renderer ?? /wasm/i.test(contestant));
    let rows = blankRows(controls);
    let disturbed = false;
    const heats = rows.flatMap((_, row) =>
      Array.from({ length: ROUNDS }, () => entered.map((entry) => ({ row, ...entry }))).flat(),
    );
    for (const [done, { row, contestant, pool }] of heats.entries()) {
      const { shape, speeds } = rows[row];
      const speed = await pool.run((api) => api.measure(contestant, shape));
      rows = rows.with(row, { shape, speeds: { ...speeds, [contestant]: [...(speeds[contestant] ?? []), speed] } });
      disturbed ||= !route.getState().page?.startsWith('benchmark');
      host.report({ renderer, rows, disturbed }, (done + 1) / heats.length);
    }
  },
);
