import { createStore } from 'zustand/vanilla';
import type { Renderer } from '../kernels/webgl/context';
import { reasonFor, type Message } from '../locales/message';
import { Cancelled, type Pool } from '../runner/pool';
import { CONTESTANTS, type Case, type Contestant } from '../worker/benchmark/cases';
import type { contest } from '../worker/benchmark/contest';
import { workerPool } from '../worker/pool';

export const ROUNDS = 3;

export interface BenchmarkState {
  renderer?: Renderer;
  /** Examples a second in each round so far. */
  results: Map<Case, Partial<Record<Contestant, number[]>>>;
  /** The share done, while it runs. */
  progress?: number;
  problem?: Message;
}

export const benchmark = createStore<BenchmarkState>(() => ({ results: new Map() }));

let workers: Pool<typeof contest>[] = [];

export function stopBenchmark(): void {
  for (const worker of workers) worker.close();
  workers = [];
  benchmark.setState({ progress: undefined });
}

function startWorker() {
  const worker = workerPool<typeof contest>(
    () => new Worker(new URL('../worker/benchmark.worker.ts', import.meta.url), { type: 'module' }),
    1,
  );
  workers.push(worker);
  return worker;
}

function record(shape: Case, contestant: Contestant, speed: number): void {
  benchmark.setState(({ results }) => {
    const row = results.get(shape);
    return { results: new Map(results).set(shape, { ...row, [contestant]: [...(row?.[contestant] ?? []), speed] }) };
  });
}

export async function runBenchmark(cases: Case[]): Promise<void> {
  benchmark.setState({ results: new Map(), progress: 0, problem: undefined });
  try {
    const hosts = CONTESTANTS.map((contestant) => ({ contestant, host: startWorker() }));
    const renderer = await hosts[0].host.run((api) => api.renderer());
    benchmark.setState({ renderer });
    const entered = hosts.filter(({ contestant }) => renderer ?? /wasm/i.test(contestant));
    const heats = cases.flatMap((shape) =>
      Array.from({ length: ROUNDS }, () => entered.map((entry) => ({ shape, ...entry }))).flat(),
    );
    for (const [done, { shape, contestant, host }] of heats.entries()) {
      record(shape, contestant, await host.run((api) => api.measure(contestant, shape)));
      benchmark.setState({ progress: (done + 1) / heats.length });
    }
  } catch (error) {
    if (error instanceof Cancelled) return;
    benchmark.setState({ problem: reasonFor(error) });
  }
  stopBenchmark();
}
