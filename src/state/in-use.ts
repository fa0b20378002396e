// A tab holds a Web Lock on the run and the data that it shows, so that no other deletes them. Plain http on another
// host, and blocked storage, allow no locks.

import type { StoreApi } from 'zustand/vanilla';
import type { Kind } from '../worker/database';
import type { LiveState } from './live-state';

const lockOf = (kind: Kind, id: string) => `rbm-lab ${kind} ${id}`;

export function holdWhatIsOnShow(run: StoreApi<LiveState>): void {
  let release = () => {};
  run.subscribe(({ info }, before) => {
    if (!info || info === before.info) return;
    release();
    const left = new Promise<void>((resolve) => (release = resolve));
    for (const lock of [lockOf('run', info.runId), lockOf('data', info.data)]) {
      navigator.locks?.request(lock, { mode: 'shared' }, () => left).catch(() => {});
    }
  });
}

export async function isOnShow(kind: Kind, id: string): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return locks?.held?.some(({ name }) => name === lockOf(kind, id)) ?? false;
}
