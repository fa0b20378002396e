import type { Dataset } from '../data/dataset';
import type { OnProgress } from './jobs';
import { Run } from './run';
import type { SavedRun } from './saved';

/** A saved model on every row of one part of the data, in order. A set without a test part gives all its rows. */
export function applySaved(saved: SavedRun, all: Dataset, part: 'train' | 'test', onProgress?: OnProgress) {
  const data: Dataset = { ...all, ...(part === 'test' && all.test), test: undefined, complete: true };
  const [first, ...later] = saved.changes;
  const changes = [{ ...first, settings: { ...first.settings, examples: 0 } }, ...later];
  return Run.open({ model: saved.model, data, chosen: {}, backend: 'wasm', saved: { ...saved, changes } }, onProgress);
}
