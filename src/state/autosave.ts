// Keeps the main run in the database, and finds it again after a reload. Every run has a record of its own, which
// only the tab that trains it writes.

import { settingsAt } from '../runner/saved';
import type { Setup } from '../runner/session';
import { read } from '../worker/database';
import type { Backup } from './backup';
import { keepRun, refreshKept } from './kept';
import type { LiveRun } from './live-run';

const KEY = 'rbm-lab run';

/** What a tab remembers across a reload. A duplicate of the tab gets a copy. */
interface Bookmark {
  lineage: string;
  /** The run as the address showed it. */
  address: string;
  /** The page that wrote the record has gone, so the next may write it. */
  left: boolean;
}

const addressOf = ({ model, data, chosen }: Setup) => JSON.stringify([model, data, Object.entries(chosen).sort()]);

/** What makes this setup go on with the run that the tab had, if the address still names that one. */
export async function whereItWas(setup: Setup): Promise<Pick<Setup, 'saved' | 'lineage'> | undefined> {
  try {
    const bookmark: Bookmark | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    if (bookmark?.address !== addressOf(setup)) return undefined;
    const saved = await read('run', bookmark.lineage);
    return saved && { saved, lineage: bookmark.left ? bookmark.lineage : undefined };
  } catch {
    return undefined;
  }
}

function leaveBookmark(run: LiveRun, left: boolean): void {
  const lineage = run.store.getState().info?.lineage;
  if (!lineage) return;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ lineage, address: addressOf(run.setup!), left } satisfies Bookmark));
  } catch {
    // Where this is blocked so is the database, which is reported.
  }
}

const isWorthKeeping = ({ info, saved }: Backup) =>
  info.opened || saved.checkpoint.update > 0 || saved.changes.some(({ edit }) => edit);

export function connectAutosave(run: LiveRun, wanted: () => boolean): void {
  /** The latest of each run, so that a slow disk skips backups and never piles them up. */
  const waiting = new Map<string, Backup>();
  let writing = false;

  async function keep(): Promise<void> {
    const { backup, backend } = run.store.getState();
    if (backup && wanted() && isWorthKeeping(backup)) waiting.set(backup.info.lineage!, backup);
    if (writing) return;
    writing = true;
    for (const [lineage, { info, saved }] of waiting) {
      waiting.delete(lineage);
      const { chosen } = settingsAt(saved.changes, saved.checkpoint.update);
      await keepRun(lineage, { model: info.model, data: info.data, chosen, backend }, saved);
    }
    writing = false;
  }

  run.store.subscribe((now, before) => {
    if (now.tuning !== before.tuning) leaveBookmark(run, false);
    if (now.backup !== before.backup) void keep();
  });
  addEventListener('pagehide', () => leaveBookmark(run, true));
  addEventListener('pageshow', () => leaveBookmark(run, false));
  // Another tab may have imported data, or dropped this run to make room.
  addEventListener('focus', () => refreshKept().then(keep));
  void refreshKept();
}
