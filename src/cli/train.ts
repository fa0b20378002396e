import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import { alignTo } from '../data/align';
import type { Dataset } from '../data/dataset';
import { profileOf } from '../data/profile';
import { describeScaling } from '../data/scaling';
import { Refusal } from '../locales/message';
import { parseSettings, type Settings } from '../models/options';
import { FIRST_MODEL, specOf } from '../models/registry';
import { withDefaults } from '../models/spec';
import type { LikelihoodMethod } from '../models/trainer';
import { writeModelFile } from '../runner/model-file';
import { effortOf, refuseIfDiverged, report, trainToEnd } from '../runner/report';
import { Run } from '../runner/run';
import { checkWritable, loadData, readModel, writeBytes } from './files';
import { announced, printFigures, progress, tell } from './output';
import { addDataOptions, collect, type DataFlags } from './read-data';

const DEFAULT_EPOCHS = 10;
const AUTOSAVE_MS = 30_000;

export interface TrainingFlags extends DataFlags {
  model?: string;
  data: string;
  set?: string[];
  epochs?: string;
  seed?: string;
  test?: string;
  testLabels?: string;
  likelihood?: LikelihoodMethod;
  json?: boolean;
}

export const likelihoodOption = () =>
  new Option('--likelihood <method>', 'how to find ln Z (default: exact, where a layer is small)').choices([
    'exact',
    'ais',
  ]);

export function addTrainingOptions(command: Command): Command {
  return addDataOptions(
    command
      .option('--model <id>', 'see `rbm-lab models` (default: rbm)')
      .requiredOption('--data <data>', 'a built-in set, a file, or a folder of class folders')
      .option('--set <name=value>', 'a setting (repeatable)', collect)
      .option('--epochs <n>', `passes over the data, in each phase (default: the model’s, or ${DEFAULT_EPOCHS})`)
      .option('--seed <n>', 'fixes every random number (default: 1)')
      .option('--test <data>', 'train on all of --data, and measure on this')
      .option('--test-labels <file or array>', 'where the labels of --test are')
      .addOption(likelihoodOption())
      .option('--json', 'print one JSON object'),
  );
}

export function splitPair(pair: string): [name: string, value: string] {
  const at = pair.indexOf('=');
  if (at < 1) throw new Refusal('settings.notPair', { value: pair });
  return [pair.slice(0, at), pair.slice(at + 1)];
}

export function givenSettings({ set = [], epochs, seed }: TrainingFlags): Settings {
  return {
    ...Object.fromEntries(set.map(splitPair)),
    ...(epochs !== undefined && { epochs }),
    ...(seed !== undefined && { seed }),
  };
}

/** The page trains until it is paused; a command needs an end. */
export function withEnd(model: string, data: Dataset, given: Settings): Settings {
  const spec = specOf(model);
  const { settings } = withDefaults(spec, profileOf(data), parseSettings(spec.options, given));
  return settings.epochs === 0 ? { epochs: DEFAULT_EPOCHS, ...given } : given;
}

export async function loadTrainingData(flags: TrainingFlags): Promise<Dataset> {
  const data = await loadData(flags.data, flags);
  if (flags.test === undefined) return data;
  // The name of an array holds for both files; a file of labels belongs to one.
  const labels =
    flags.testLabels ?? (flags.labels !== undefined && existsSync(flags.labels) ? undefined : flags.labels);
  const test = alignTo(data, await loadData(flags.test, { ...flags, labels }));
  return { ...data, classNames: data.classNames && (test.classNames ?? data.classNames), test: test.test ?? test };
}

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
  const model = flags.model ?? FIRST_MODEL;
  const data = await loadTrainingData(flags);
  const run = flags.resume
    ? await resume(flags.resume, data, flags)
    : await Run.open(
        { model, data, chosen: withEnd(model, data, givenSettings(flags)), backend: 'wasm' },
        progress('preparing'),
      );
  describeScaling(run.scaling, run.source.range).forEach(tell);

  if (run.spec.caveat) tell({ key: run.spec.caveat });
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
