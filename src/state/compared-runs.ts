// The runs of a comparison. They are kept as the main run is, and a tab that comes back to the comparison goes on with them.

import type { Setup } from '../runner/session';
import { list, remove } from '../worker/database';
import { findBackup, storeBackup, TAB } from './autosave';
import { COMPARED } from './kept';
import { LiveRun } from './live-run';

/** No list shows them, so nobody could delete them. A comparison that is older starts again from its link. */
const MOST_KEPT = 32;

/** Ends when the last comparison has given its last backups. */
let closing: Promise<unknown> = Promise.resolve();

/** None plays before all are ready, so that they keep in step. */
export async function startTogether(runs: LiveRun[], setups: Setup[]): Promise<void> {
  const started = await Promise.all(runs.map((run, i) => run.start(setups[i], false)));
  if (setups.some(({ saved }) => saved)) return;
  await Promise.all(runs.map((run, i) => started[i] && run.play()));
}

async function makeRoom(): Promise<void> {
  const compared = (await list('run')).filter(({ id }) => id.startsWith(COMPARED));
  for (const { id } of compared.slice(MOST_KEPT)) await remove('run', id);
}

async function resume(runs: LiveRun[], setups: Setup[]): Promise<void> {
  const ids = setups.map((_, i) => `${COMPARED}${TAB} ${i} ${JSON.stringify(setups)}`);
  await closing;
  const backups = await Promise.all(ids.map(findBackup));
  runs.forEach((run, i) => {
    let furthest = backups[i]?.checkpoint.update ?? 0;
    run.store.subscribe(({ backup }) => {
      // A replay has nothing new until it passes the run before it.
      if (!backup || backup.checkpoint.update <= furthest) return;
      furthest = backup.checkpoint.update;
      void storeBackup(ids[i], setups[i], backup);
    });
  });
  await startTogether(
    runs,
    setups.map((setup, i) => ({ ...setup, saved: backups[i] })),
  );
  // A store that is out of order is reported by the backups.
  await makeRoom().catch(() => {});
}

/** New runs play by themselves, and those that this tab had wait where they were. */
export function openCompared(setups: Setup[]): { runs: LiveRun[]; close(): void } {
  const runs = setups.map(() => new LiveRun(setups.length));
  void resume(runs, setups);
  return { runs, close: () => void (closing = Promise.all(runs.map((run) => run.close()))) };
}
