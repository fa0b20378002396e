import { wrap } from 'comlink';
import { Pool, type Hand } from '../runner/pool';
import '../runner/refusals';

function webHand<Api>(worker: Worker): Hand<Api> {
  return {
    api: wrap<Api>(worker),
    lost: new Promise((_, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message ?? 'a worker could not be loaded'));
    }),
    stop: () => worker.terminate(),
  };
}

/** A worker for each core, up to `most`. Each imports runner/refusals, and exposes an `Api`. */
export function workerPool<Api>(start: () => Worker, most = Infinity): Pool<Api> {
  return new Pool(() => webHand<Api>(start()), Math.min(navigator.hardwareConcurrency, most));
}
