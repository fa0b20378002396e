// A saved model on data, with no more training.

import { alignTo } from '../data/align';
import type { Dataset, Examples } from '../data/dataset';
import { pickRows } from '../data/split';
import { Refusal, type Message } from '../locales/message';
import type { OnProgress } from './jobs';
import { prepare } from './prepare';
import { learntAmong, learntHashes, placesIn } from './row-record';
import { Run } from './run';
import type { SavedRun } from './saved';

/** A saved model on every row of one part of the data, in order. A set without a test part gives all its rows. */
export function applySaved(saved: SavedRun, all: Dataset, part: 'train' | 'test', onProgress?: OnProgress) {
  const data: Dataset = { ...all, ...(part === 'test' && all.test), test: undefined, complete: true };
  const [first, ...later] = saved.changes;
  const changes = [{ ...first, settings: { ...first.settings, examples: 0 } }, ...later];
  const recipe = { model: saved.model, data, chosen: {}, saved: { ...saved, changes }, applied: true };
  return Run.open({ ...recipe, backend: 'wasm' }, onProgress);
}

export const PARTS = ['test', 'train', 'all'] as const;

export interface Sitting {
  saved: SavedRun;
  data: Dataset;
  /** The data's, as a saved run would have it. */
  name: string;
  part?: (typeof PARTS)[number];
}

export interface Seated {
  run: Run;
  /** Which rows are measured, where that is not plain. */
  note?: Message;
  /** Held-out rows were wanted, and there are only rows that it learnt from. */
  onlyLearnt?: boolean;
}

/** The run itself, as `--resume` would open it, if this is its data. */
async function reopen({ saved, data, name, part }: Sitting, onProgress?: OnProgress) {
  if (!saved.scaling || (saved.rows && !placesIn(data, saved.rows))) return { isOwn: false };
  // A file with no record holds the seed. Its run was on the split that this gives or, with --test, on every row.
  for (const complete of saved.rows ? [data.complete] : [data.complete, true]) {
    const ready = await prepare(
      { model: saved.model, data: { ...data, complete }, chosen: {}, saved },
      onProgress,
    ).catch((error) => (saved.rows || !(error instanceof Refusal) ? Promise.reject(error) : undefined));
    if (!ready || ready.ownData === false) continue;
    if (!ready.ownData && name !== saved.data && part !== 'test') return {};
    const run = await Run.start(ready, 'wasm');
    // More updates than its epochs have on these rows were made on more rows.
    if (saved.rows || run.update <= run.plan.updates) return { isOwn: true, run };
    run.dispose();
  }
  return { isOwn: false };
}

/** A saved model on the rows that it should be measured on: those that it has not learnt from, unless `part` differs. */
export async function openToMeasure(sitting: Sitting, onProgress?: OnProgress): Promise<Seated> {
  const { saved, part = 'test' } = sitting;
  const data = alignTo(saved.layout, sitting.data);
  if (part === 'all' && data.test) throw new Refusal('figures.twoParts');
  const apply = (examples: Examples) => applySaved(saved, { ...data, ...examples }, 'train', onProgress);
  const without = (examples: Examples, rows: Set<number>) =>
    pickRows(
      examples,
      data.columns,
      new Int32Array(examples.rows).map((_, row) => row).filter((row) => !rows.has(row)),
    );

  const { isOwn, run: own } = await reopen({ ...sitting, data }, onProgress);
  if (own && part === 'test') {
    const isNews = !data.test && own.test !== own.train;
    return { run: own, note: isNews ? { key: 'figures.ownHeldOut' } : undefined };
  }
  if (own) {
    const record = own.rowRecord();
    own.dispose();
    const places = placesIn(data, record)!;
    const rows = without(data, new Set(part === 'train' ? record.heldOut.map((row) => places[row]) : []));
    const values = { learnt: data.rows - record.heldOut.length, rows: rows.rows };
    return { run: await apply(rows), note: { key: 'figures.learntKept', values } };
  }

  const rows = (part === 'test' && data.test) || data;
  const learnt = saved.rows ? learntAmong(rows, learntHashes(saved.rows)) : new Set<number>();
  if (learnt.size === 0) {
    const doubt = isOwn === undefined && rows === data;
    return { run: await apply(rows), note: doubt ? { key: 'figures.unrecorded' } : undefined };
  }
  const values = { learnt: learnt.size, rows: rows.rows };
  if (part === 'test' && learnt.size < rows.rows)
    return { run: await apply(without(rows, learnt)), note: { key: 'figures.learntLeftOut', values } };
  return { run: await apply(rows), note: { key: 'figures.learntKept', values }, onlyLearnt: part === 'test' };
}
