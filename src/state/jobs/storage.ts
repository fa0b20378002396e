// Jobs' results in this browser. They have a database of their own, as no run depends on them.

import { openDB, type IDBPDatabase } from 'idb';

/** A connection for each use, so that none is stale after the browser has cleared the site's storage. */
async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB('rbm-lab-jobs', 1, {
    upgrade: (fresh) => fresh.createObjectStore('jobs', { keyPath: ['kind', 'startedAt'] }).createIndex('kind', 'kind'),
  });
  return work(database).finally(() => database.close());
}

export interface JobKey {
  kind: string;
  startedAt: number;
}

export const readJobs = <Job extends JobKey>(kind: string): Promise<Job[]> =>
  withDatabase((database) => database.getAllFromIndex('jobs', 'kind', kind));

export const writeJob = (job: JobKey) => withDatabase((database) => database.put('jobs', job));

export const deleteJob = ({ kind, startedAt }: JobKey) =>
  withDatabase((database) => database.delete('jobs', [kind, startedAt]));
