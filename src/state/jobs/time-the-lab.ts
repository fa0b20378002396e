import { createStore } from 'zustand/vanilla';
import type { Backend } from '../../kernels/device';
import { Refusal } from '../../locales/message';
import { Cancelled } from '../../runner/pool';
import { inTheLab, type Case } from '../../worker/benchmark/cases';
import { LiveRun, type LiveState } from '../live-run';

const WARM_UP_MS = 1000;
const MEASURE_MS = 2000;

/** Each a second. */
export interface LiveSpeed {
  examples: number;
  frames: number;
}

/** The run that is being timed, for the page to show: its views are a part of the cost. */
export const timedRun = createStore<{ run?: LiveRun }>(() => ({}));

function troubleWith({ info, status, problem, news }: LiveState, backend: Backend) {
  if (status?.diverged) return new Refusal('run.diverged', { update: status.update });
  const reason = problem ?? status?.failure ?? news ?? (info && info.backend !== backend ? info.why : undefined);
  return reason && new Refusal(reason.key, reason.values);
}

/** Plays a run flat out, and counts what reaches the page. */
export function timeTheLab(shape: Case, backend: Backend, signal: AbortSignal): Promise<LiveSpeed> {
  if (signal.aborted) return Promise.reject(new Cancelled());
  const run = new LiveRun();
  const frames: { at: number; examples: number }[] = [];
  let unsubscribe: () => void;
  return new Promise<LiveSpeed>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(new Cancelled()));
    unsubscribe = run.store.subscribe((state) => {
      const trouble = troubleWith(state, backend);
      if (trouble) return reject(trouble);
      const last = { at: performance.now(), examples: state.status?.examples ?? 0 };
      if (last.examples === (frames.at(-1)?.examples ?? 0)) return;
      if (frames.push(last) === 1) timedRun.setState({ run });
      const timed = frames.filter(({ at }) => at >= frames[0].at + WARM_UP_MS);
      const seconds = (last.at - timed[0]?.at) / 1000;
      if (seconds >= MEASURE_MS / 1000)
        resolve({ examples: (last.examples - timed[0].examples) / seconds, frames: (timed.length - 1) / seconds });
    });
    run.setPace('max');
    void run.start({ ...inTheLab(shape), backend }, true);
  }).finally(() => {
    unsubscribe();
    timedRun.setState({ run: undefined });
    return run.close();
  });
}
