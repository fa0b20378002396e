import type { Dataset } from '../data/dataset';
import { writeNpy } from '../data/formats/npy';
import { describeScaling } from '../data/scaling';
import type { LikelihoodMethod } from '../models/trainer';
import { featuresOf, report } from '../runner/report';
import { Run } from '../runner/run';
import { checkWritable, loadData, readModel, writeBytes } from './files';
import { printFigures, progress, tell } from './output';
import type { DataFlags } from './read-data';

interface Flags extends DataFlags {
  data: string;
  part?: 'train' | 'test';
  json?: boolean;
}

/** A saved model on every row of one part of the data, in order. */
async function apply(file: string, flags: Flags, part: Flags['part']): Promise<Run> {
  const saved = readModel(file);
  const all = await loadData(flags.data, flags);
  const data: Dataset = { ...all, ...(part === 'test' && all.test), test: undefined, complete: true };
  if ('examples' in saved.changes[0].settings) saved.changes[0].settings.examples = 0;
  const run = await Run.open({ model: saved.model, data, chosen: {}, backend: 'wasm', saved });
  describeScaling(run.scaling, run.profile.range).forEach(tell);
  return run;
}

export async function evaluate(file: string, flags: Flags & { likelihood?: LikelihoodMethod }): Promise<void> {
  const run = await apply(file, flags, flags.part ?? 'test');
  printFigures(await report(run, flags.likelihood, progress('likelihood')), flags.json);
}

export async function transform(file: string, flags: Flags & { out: string }): Promise<void> {
  checkWritable(flags.out);
  const features = await featuresOf(await apply(file, flags, flags.part ?? 'train'));
  writeBytes(flags.out, writeNpy(features));
  printFigures({ rows: features.shape[0], columns: features.shape[1] }, flags.json);
}
