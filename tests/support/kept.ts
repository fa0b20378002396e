// What the page has put into IndexedDB.

import type { Page } from 'playwright';
import { expect, vi } from 'vitest';
import type { SavedRun } from '../../src/runner/saved';
import type { RunEntry } from '../../src/worker/database';

/** Every value of a store, or that of one key. Nothing, and no database made, where the page has made none yet. */
export const storedIn = <T>(page: Page, name: string, store: string, key?: string) =>
  page.evaluate(
    async ({ name, store, key }) => {
      const answer = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
      const database = await answer(indexedDB.open(name));
      return answer<T[]>(database.transaction(store).objectStore(store).getAll(key)).finally(() => database.close());
    },
    { name, store, key },
  );

export const keptRun = async (page: Page, id: string) => (await storedIn<SavedRun>(page, 'rbm-lab', 'run', id)).at(0);

export const keptRuns = (page: Page) => storedIn<RunEntry>(page, 'rbm-lab', 'runList');

export const keptUpdates = async (page: Page) =>
  (await keptRuns(page)).map(({ update }) => update).sort((a, b) => a - b);

export const untilKept = (page: Page, updates: number[]) =>
  vi.waitFor(async () => expect(await keptUpdates(page)).toEqual(updates), { timeout: 60_000, interval: 50 });
