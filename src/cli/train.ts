import { basename } from 'node:path';
import type { Dataset } from '../data/dataset';
import { rowHashes } from '../data/fingerprint';
import { nameOfOwn } from '../data/own';
import { describeScaling } from '../data/scaling';
import { reasonFor, Refusal } from '../locales/message';
import { FIRST_MODEL } from '../models/registry';
import { writeModelFile } from '../runner/model-file';
import { notesOn } from '../runner/notes';
import { effortOf, likelihoodOf, refuseIfDiverged, report, trainToEnd } from '../runner/report';
import { learntAmong } from '../runner/row-record';
import { Run } from '../runner/run';
import type { SavedRun } from '../runner/saved';
import { readModel } from './files';
import { interruptible, stopIfInterrupted } from './interrupt';
import { announced, printFigures, progress, tell, tellCaveat } from './output';
import { outputFile, type OutputFile } from './output-file';
import { givenSettings, loadTrainingData, withEnd, type TrainingFlags } from './training-flags';

const AUTOSAVE_MS = 30_000;

interface TrainFlags extends TrainingFlags {
  out?: string;
  autosave?: boolean;
  resume?: string;
}

async function resume(saved: SavedRun, data: Dataset, flags: TrainFlags): Promise<Run> {
  if (flags.model && flags.model !== saved.model)
    throw new Refusal('run.otherModel', { file: flags.resume!, found: saved.model, expected: flags.model });
  const given = givenSettings(flags);
  // Weights that come alone have no run to be true to, so they take any setting.
  if (!saved.scaling)
    saved.changes[0].settings = { ...withEnd(saved.model, data, given), ...saved.changes[0].settings };
  const run = await Run.open({ model: saved.model, data, chosen: {}, backend: 'wasm', saved });
  if (run.configure({ ...run.chosen, ...given })) return run;
  const names = Object.keys(run.spec.options).filter((name) => run.spec.options[name].live);
  throw new Refusal('run.resumeClash', { names: names.join(', ') });
}

const quoted = (word: string) => (/^[\p{L}\d_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** This very command, going on from `file`. */
function resumeCommand(file: string): string {
  const given = process.argv.slice(2);
  const others = given.filter((word, i) => !/^--resume(=|$)/.test(word) && given[i - 1] !== '--resume');
  return ['rbm-lab', ...others, '--resume', file].map(quoted).join(' ');
}

/** Trains to the end or to Ctrl-C, and saves. A save that fails at the end is returned, as the figures are still of use. */
function trainAndSave(run: Run, out: OutputFile, flags: TrainFlags): Promise<unknown> {
  async function save() {
    await refuseIfDiverged(run);
    const bytes = writeModelFile(await run.save(basename(flags.data)));
    await out.write((append) => append(bytes));
  }
  const show = progress('training');
  let savedAt = performance.now();
  return interruptible(async (signal) => {
    try {
      await trainToEnd(run, async (share) => {
        show(share);
        await stopIfInterrupted(signal);
        if (!flags.autosave || performance.now() - savedAt < AUTOSAVE_MS) return;
        // The disk may have room again by the end.
        await save().catch((error) => tell(reasonFor(error)));
        savedAt = performance.now();
      });
    } catch (error) {
      if (error !== signal.reason) throw error;
      show(1);
      await save();
      const values = { update: run.update, file: out.name, command: resumeCommand(out.name) };
      return tell({ key: 'run.interrupted', values });
    }
    return save().catch((error: unknown) => error);
  });
}

export async function train(flags: TrainFlags): Promise<void> {
  // Read first, as it is the one input that --out may replace.
  const saved = flags.resume === undefined ? undefined : readModel(flags.resume);
  const out = flags.out === undefined ? undefined : outputFile(flags.out);
  if (flags.autosave && !out) throw new Refusal('run.needsFlag', { flag: '--autosave', needed: '--out' });
  const model = flags.model ?? FIRST_MODEL;
  const data = await loadTrainingData(flags);
  const run = saved
    ? await resume(saved, data, flags)
    : await Run.open(
        { model, data, chosen: withEnd(model, data, givenSettings(flags)), backend: 'wasm' },
        progress('preparing'),
      );
  describeScaling(run.scaling, run.source.range).forEach(tell);
  if (saved?.data !== undefined && !(run.ownData ?? saved.data === basename(flags.data)))
    tell({ key: 'figures.otherData', values: { name: nameOfOwn(saved.data) } });
  const learnt = flags.test === undefined ? 0 : learntAmong(data.test!, [...rowHashes(data)]).size;
  if (learnt > 0) tell({ key: 'figures.learntKept', values: { learnt, rows: data.test!.rows } });
  notesOn(run).forEach(tell);
  tellCaveat(run.spec);
  // Refused now, and not after all the training.
  likelihoodOf(run, flags.likelihood);
  const failedSave = await (out ? trainAndSave(run, out, flags) : trainToEnd(run, progress('training')));
  const metrics = await announced('measuring', () => report(run, flags.likelihood, progress('likelihood')));
  printFigures({ ...metrics, ...effortOf(run) }, flags.json);
  if (failedSave) throw failedSave;
}
