import { allowThreads, threadsFor } from '../kernels/wasm/threads';

/** Gives this worker's runs their share of the cores, as one of `runs` at once. Without shared memory that is one. */
export function shareCores(runs: number): void {
  allowThreads(crossOriginIsolated ? threadsFor(navigator.hardwareConcurrency, runs) : 1, (setup) => {
    const helper = new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' });
    helper.postMessage(setup);
  });
}
