import { basename } from 'node:path';
import type { Dataset } from '../data/dataset';
import { describeScaling } from '../data/scaling';
import { Refusal } from '../locales/message';
import { FIRST_MODEL } from '../models/registry';
import { writeModelFile } from '../runner/model-file';
import { effortOf, likelihoodOf, refuseIfDiverged, report, trainToEnd } from '../runner/report';
import { Run } from '../runner/run';
import { checkWritable, readModel, writeBytes } from './files';
import { announced, printFigures, progress, tell, tellCaveat } from './output';
import { givenSettings, loadTrainingData, withEnd, type TrainingFlags } from './training-flags';

const AUTOSAVE_MS = 30_000;

async function resume(file: string, data: Dataset, flags: TrainingFlags): Promise<Run> {
  const saved = readModel(file);
  if (flags.model && flags.model !== saved.model)
    throw new Refusal('run.otherModel', { file, found: saved.model, expected: flags.model });
  const given = givenSettings(flags);
  // Weights that come alone have no run to be true to, so they take any setting.
  if (!saved.scaling)
    saved.changes[0].settings = { ...withEnd(saved.model, data, given), ...saved.changes[0].settings };
  const run = await Run.open({ model: saved.model, data, chosen: {}, backend: 'wasm', saved });
  if (run.configure({ ...run.chosen, ...given })) return run;
  const names = Object.keys(run.spec.options).filter((name) => run.spec.options[name].live);
  throw new Refusal('run.resumeClash', { names: names.join(', ') });
}

export async function train(
  flags: TrainingFlags & { out?: string; autosave?: boolean; resume?: string },
): Promise<void> {
  if (flags.out) checkWritable(flags.out);
  else if (flags.autosave) throw new Refusal('run.needsFlag', { flag: '--autosave', needed: '--out' });
  const model = flags.model ?? FIRST_MODEL;
  const data = await loadTrainingData(flags);
  const run = flags.resume
    ? await resume(flags.resume, data, flags)
    : await Run.open(
        { model, data, chosen: withEnd(model, data, givenSettings(flags)), backend: 'wasm' },
        progress('preparing'),
      );
  describeScaling(run.scaling, run.source.range).forEach(tell);

  tellCaveat(run.spec);
  // Refused now, and not after all the training.
  likelihoodOf(run, flags.likelihood);
  const save = async () => flags.out && writeBytes(flags.out, writeModelFile(await run.save(basename(flags.data))));
  const show = progress('training');
  let savedAt = performance.now();
  await trainToEnd(run, async (share) => {
    show(share);
    if (!flags.autosave || performance.now() - savedAt < AUTOSAVE_MS) return;
    await refuseIfDiverged(run);
    await save();
    savedAt = performance.now();
  });
  await save();
  const metrics = await announced('measuring', () => report(run, flags.likelihood, progress('likelihood')));
  printFigures({ ...metrics, ...effortOf(run) }, flags.json);
}
