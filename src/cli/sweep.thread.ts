import { workerData } from 'node:worker_threads';
import type { Settings } from '../models/options';
import { runTrial, type Trial } from '../runner/trial';
import { serveThread, trainOnThreads } from './threads';

const { trial, threads } = workerData as { trial: Trial; threads: number };
trainOnThreads(threads);

const api = {
  run: (chosen: Settings, onProgress: (share: number) => void) =>
    runTrial({ ...trial, chosen }, (share) => void onProgress(share)),
};

export type SweepThread = typeof api;

serveThread(api);
