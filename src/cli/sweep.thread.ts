import { workerData } from 'node:worker_threads';
import type { Settings } from '../models/options';
import { runTrial, type Trial } from '../runner/trial';
import { serveThread } from './threads';

const api = {
  run: (chosen: Settings, onProgress: (share: number) => void) =>
    runTrial({ ...(workerData as Trial), chosen }, (share) => void onProgress(share)),
};

export type SweepThread = typeof api;

serveThread(api);
