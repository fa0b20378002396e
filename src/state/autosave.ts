// Keeps the furthest point of every run that this tab trains, and finds it again. Only that tab writes a run's record.

import { newRunId, type SavedRun } from '../runner/saved';
import type { Setup } from '../runner/session';
import { read } from '../worker/database';
import { keepRun } from './kept';
import { preferences } from './preferences';

/** What a history entry holds beside its address. */
export interface Entry {
  run: string;
  tab: string;
}

/** What a tab remembers from one page load to the next. A duplicate of the tab, or a window that it opens, gets a copy. */
interface Bookmark {
  tab: string;
  link: string;
  entry: Entry | null;
  /** The page that wrote it has gone, so the next may take its name. */
  left: boolean;
}

const KEY = 'rbm-lab bookmark';

function readBookmark(): Bookmark | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

export const bookmark = readBookmark();

export const TAB = bookmark?.left ? bookmark.tab : newRunId();

export function leaveBookmark(left: boolean): void {
  try {
    sessionStorage.setItem(
      KEY,
      JSON.stringify({ tab: TAB, link: location.hash, entry: history.state, left } satisfies Bookmark),
    );
  } catch {
    // Where this is blocked so is the database, which is reported.
  }
}

/** Backups that the database does not have: not yet, or not while it is full or blocked. */
const unwritten = new Map<string, SavedRun>();
/** The latest of each run, so that a slow disk skips backups and never piles them up. */
const waiting = new Map<string, { setup: Setup; saved: SavedRun }>();
let writing = false;

export async function storeBackup(id: string, setup: Setup, saved: SavedRun): Promise<void> {
  unwritten.set(id, saved);
  // A slide leaves nothing behind.
  if (preferences.getState().embed) return;
  waiting.set(id, { setup, saved });
  if (writing) return;
  writing = true;
  for (const [id, { setup, saved }] of waiting) {
    waiting.delete(id);
    if ((await keepRun(id, setup, saved)) && !waiting.has(id)) unwritten.delete(id);
  }
  writing = false;
}

export const findBackup = async (id: string) => unwritten.get(id) ?? read('run', id).catch(() => undefined);
