import type { HelperSetup } from '../kernels/wasm/helper';
import { allowThreads, threadsFor } from '../kernels/wasm/threads';

/** Gives this worker's runs their share of the cores, as one of `runs` at once. Without shared memory that is one. */
export function shareCores(runs: number, pageIsLive = true): void {
  const cores = navigator.hardwareConcurrency;
  const threads = crossOriginIsolated ? threadsFor(cores, runs) : 1;
  const start = (setup: HelperSetup) =>
    new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' }).postMessage(setup);
  allowThreads(threads, start, pageIsLive && threads * runs >= cores);
}
