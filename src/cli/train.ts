import { basename } from 'node:path';
import { rowHashes } from '../data/fingerprint';
import { startTraining } from '../library';
import type { Training } from '../library/api';
import { reasonFor, Refusal } from '../locales/message';
import { learntAmong } from '../runner/row-record';
import { openModelNamed } from './files';
import { interruptible } from './interrupt';
import { announced, printFigures, progress, tell, tellText } from './output';
import { outputFile, type OutputFile } from './output-file';
import { givenSettings, loadTrainingData, type TrainingFlags } from './training-flags';

const AUTOSAVE_MS = 30_000;

interface TrainFlags extends TrainingFlags {
  out?: string;
  autosave?: boolean;
  resume?: string;
}

const quoted = (word: string) => (/^[\p{L}\d_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** This very command, going on from `file`. */
function resumeCommand(file: string): string {
  const given = process.argv.slice(2);
  const others = given.filter((word, i) => !/^--resume(=|$)/.test(word) && given[i - 1] !== '--resume');
  return ['rbm-lab', ...others, '--resume', file].map(quoted).join(' ');
}

/** Trains to the end or to Ctrl-C, and saves. A save that fails at the end is returned, as the figures are still of use. */
function trainAndSave(training: Training, out: OutputFile, flags: TrainFlags): Promise<unknown> {
  async function save() {
    const bytes = (await training.model()).save();
    await out.write((append) => append(bytes));
  }
  const show = progress('training');
  let savedAt = performance.now();
  async function onProgress(share: number) {
    show(share);
    if (!flags.autosave || performance.now() - savedAt < AUTOSAVE_MS) return;
    // The disk may have room again by the end.
    await save().catch((error) => tell(reasonFor(error)));
    savedAt = performance.now();
  }
  return interruptible(async (signal) => {
    try {
      await training.run({ onProgress, signal });
    } catch (error) {
      if (error !== signal.reason) throw error;
      show(1);
      await save();
      const values = { update: training.updates, file: out.name, command: resumeCommand(out.name) };
      return tell({ key: 'run.interrupted', values });
    }
    return save().catch((error: unknown) => error);
  });
}

export async function train(flags: TrainFlags): Promise<void> {
  // Read first, as it is the one input that --out may replace.
  const resume = flags.resume === undefined ? undefined : openModelNamed(flags.resume);
  const out = flags.out === undefined ? undefined : outputFile(flags.out);
  if (flags.autosave && !out) throw new Refusal('run.needsFlag', { flag: '--autosave', needed: '--out' });
  if (resume && flags.model && flags.model !== resume.id)
    throw new Refusal('run.otherModel', { file: flags.resume!, found: resume.id, expected: flags.model });
  const data = await loadTrainingData(flags);
  const training = await startTraining({
    ...{ model: flags.model, data, name: basename(flags.data), settings: givenSettings(flags), resume },
    ...{ likelihood: flags.likelihood, onProgress: progress('preparing'), onNote: tellText },
  });
  const learnt = flags.test === undefined ? 0 : learntAmong(data.test!, [...rowHashes(data)]).size;
  if (learnt > 0) tell({ key: 'figures.learntKept', values: { learnt, rows: data.test!.rows } });
  const failedSave = await (out
    ? trainAndSave(training, out, flags)
    : training.run({ onProgress: progress('training') }));
  printFigures(
    await announced('measuring', () => training.metrics({ onProgress: progress('likelihood') })),
    flags.json,
  );
  if (failedSave) throw failedSave;
}
