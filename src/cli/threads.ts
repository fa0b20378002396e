// A thread is a file `cli/<name>.thread.ts` that calls `serveThread`. The build writes it beside the program.

import { parentPort, Worker } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Hand } from '../runner/pool';
import '../runner/refusals';

export function serveThread(api: object): void {
  expose(api, nodeEndpoint(parentPort!));
}

/** For a `Pool`. The thread finds a copy of `workerData` in the export of that name in node:worker_threads. */
export function threadHand<Api>(name: string, workerData?: unknown): Hand<Api> {
  const thread = new Worker(new URL(`${name}.thread.js`, import.meta.url), { workerData });
  return {
    api: wrap<Api>(nodeEndpoint(thread)),
    lost: new Promise((_, reject) => thread.once('error', reject)),
    stop: () => void thread.terminate(),
  };
}
