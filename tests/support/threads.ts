import { Worker } from 'node:worker_threads';
import type { HelperSetup } from '../../src/kernels/wasm/helper';

/** The built command line's helper thread. */
export const startHelper = (workerData: HelperSetup) => new Worker('./build/cli/helper.thread.js', { workerData });
