import { writeNpy } from '../data/formats/npy';
import { describeScaling } from '../data/scaling';
import type { LikelihoodMethod } from '../models/trainer';
import { applySaved } from '../runner/apply';
import { featuresOf, report } from '../runner/report';
import type { Run } from '../runner/run';
import { checkWritable, loadData, readModel, writeBytes } from './files';
import { announced, printFigures, progress, tell, tellCaveat } from './output';
import type { DataFlags } from './read-data';

interface Flags extends DataFlags {
  data: string;
  part?: 'train' | 'test';
  json?: boolean;
}

async function apply(file: string, flags: Flags, part: 'train' | 'test'): Promise<Run> {
  const run = await applySaved(readModel(file), await loadData(flags.data, flags), part, progress('preparing'));
  describeScaling(run.scaling, run.profile.range).forEach(tell);
  tellCaveat(run.spec);
  return run;
}

export async function evaluate(file: string, flags: Flags & { likelihood?: LikelihoodMethod }): Promise<void> {
  const run = await apply(file, flags, flags.part ?? 'test');
  printFigures(await announced('measuring', () => report(run, flags.likelihood, progress('likelihood'))), flags.json);
}

export async function transform(file: string, flags: Flags & { out: string }): Promise<void> {
  checkWritable(flags.out);
  const features = await featuresOf(await apply(file, flags, flags.part ?? 'train'), progress('features'));
  writeBytes(flags.out, writeNpy(features));
  printFigures({ rows: features.shape[0], columns: features.shape[1] }, flags.json);
}
