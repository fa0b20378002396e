import { basename } from 'node:path';
import type { Dataset } from '../data/dataset';
import { npyHeader } from '../data/formats/npy';
import { describeScaling } from '../data/scaling';
import { say } from '../locales/i18n';
import { reasonFor, type Message } from '../locales/message';
import type { LikelihoodMethod, Metrics } from '../models/trainer';
import { applySaved, openToMeasure, type Sitting } from '../runner/apply';
import { namedAsTraining, notesOn } from '../runner/notes';
import { overFeatures, report } from '../runner/report';
import type { Run } from '../runner/run';
import type { SavedRun } from '../runner/saved';
import { loadData, readModel } from './files';
import { interruptible } from './interrupt';
import { announced, print, printFigures, printTable, progress, tell, tellCaveat } from './output';
import { outputFile } from './output-file';
import type { DataFlags } from './read-data';

interface Flags extends DataFlags {
  data: string;
  json?: boolean;
}

type EvalFlags = Flags & Pick<Sitting, 'part'> & { likelihood?: LikelihoodMethod };

const howItReads = ({ scaling, profile }: Run) => describeScaling(scaling, profile.range);

async function measure(saved: SavedRun, data: Dataset, flags: EvalFlags, note: (message: Message) => void) {
  const sitting = { saved, data, name: basename(flags.data), part: flags.part };
  const { run, onlyLearnt, ...seated } = await openToMeasure(sitting, progress('preparing'));
  try {
    [...howItReads(run), seated.note ?? [], ...notesOn(run)].flat().forEach(note);
    tellCaveat(run.spec);
    const metrics = await announced('measuring', () => report(run, flags.likelihood, progress('likelihood')));
    return onlyLearnt ? namedAsTraining(metrics) : metrics;
  } finally {
    run.dispose();
  }
}

/** Several models give a column each. One that does not fit the data is named, and fails the command. */
export async function evaluate(files: string[], flags: EvalFlags): Promise<void> {
  const models = files.map(readModel);
  const data = await loadData(flags.data, flags);
  if (files.length === 1) return printFigures(await measure(models[0], data, flags, tell), flags.json);

  const results: { file: string; model: string; metrics: Metrics; problem?: string }[] = [];
  for (const [i, file] of files.entries()) {
    const note = (message: Message) => tell({ key: 'figures.ofModel', values: { file, note: say(message) } });
    const result = { file, model: models[i].model };
    try {
      results.push({ ...result, metrics: await measure(models[i], data, flags, note) });
    } catch (error) {
      note(reasonFor(error));
      results.push({ ...result, metrics: {}, problem: say(reasonFor(error)) });
      process.exitCode = 1;
    }
  }
  if (flags.json)
    return print(JSON.stringify({ models: results.map(({ metrics, ...about }) => ({ ...about, ...metrics })) }));
  const names = [...new Set(results.flatMap(({ metrics }) => Object.keys(metrics)))];
  printTable([
    ['file', ...files],
    ['model', ...results.map(({ model }) => model)],
    ...names.map((name) => [name, ...results.map(({ metrics }) => metrics[name] ?? '–')]),
  ]);
}

export async function transform(file: string, flags: Flags & { out: string; part?: 'train' | 'test' }): Promise<void> {
  const out = outputFile(flags.out);
  const run = await applySaved(
    readModel(file),
    await loadData(flags.data, flags),
    flags.part ?? 'train',
    progress('preparing'),
  );
  howItReads(run).forEach(tell);
  tellCaveat(run.spec);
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
