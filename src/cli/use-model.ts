import { npyHeader } from '../data/formats/npy';
import { describeScaling } from '../data/scaling';
import type { LikelihoodMethod } from '../models/trainer';
import { applySaved } from '../runner/apply';
import { overFeatures, report } from '../runner/report';
import type { Run } from '../runner/run';
import { loadData, readModel } from './files';
import { interruptible } from './interrupt';
import { announced, printFigures, progress, tell, tellCaveat } from './output';
import { outputFile } from './output-file';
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
  const out = outputFile(flags.out);
  const run = await apply(file, flags, flags.part ?? 'train');
  const shape = { rows: run.train.rows, columns: 0 };
  const show = progress('features');
  await interruptible((signal) =>
    out.write((append) =>
      overFeatures(run, async ({ columns, values }, first, done) => {
        if (first === 0) await append(npyHeader([shape.rows, (shape.columns = columns)]));
        await append(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
        signal.throwIfAborted();
        show(done);
      }),
    ),
  );
  printFigures(shape, flags.json);
}
