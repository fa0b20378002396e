// The commands that write a model's answers to a file.

import { Option, type Command } from 'commander';
import { isBuiltIn } from '../data/built-in';
import type { Question } from '../library/api';
import { STARTS } from '../models/queries';
import type { Asked } from '../runner/queries/answer';
import { partsOfFile } from '../runner/queries/files';
import { loadData, openModelNamed } from './files';
import { interruptible } from './interrupt';
import { printFigures, progress, tellText } from './output';
import { outputFile } from './output-file';
import { addDataOptions, type DataFlags } from './read-data';
import { jsonOption, threadsOption } from './training-flags';

interface Flags extends DataFlags {
  data?: string;
  out: string;
  json?: boolean;
}

async function writeAnswer(asked: Asked, name: string, flags: Flags): Promise<void> {
  const out = outputFile(flags.out);
  const model = openModelNamed(name);
  const source = flags.data ?? [model.saved.data].find((own) => own !== undefined && isBuiltIn(own));
  const data = source === undefined ? undefined : await loadData(source, flags);
  const shape = { rows: 0, columns: 0 };
  async function* slices(signal: AbortSignal) {
    const watch = { signal, onProgress: progress(asked), onNote: tellText };
    for await (const slice of model.stream({ ...flags, asked, data } as Question, watch)) {
      Object.assign(shape, { rows: slice.total, columns: slice.columns });
      yield slice;
    }
  }
  await interruptible((signal) =>
    out.write(async (append) => {
      for await (const part of partsOfFile(slices(signal), /\.csv$/i.test(out.name) ? 'csv' : 'npy'))
        await append(part);
    }),
  );
  printFigures(shape, flags.json);
}

const OF_ROWS = {
  transform: 'write the top layer’s probabilities',
  fill: 'write the data, with each missing cell at its expectation given the rest of its row',
  predict: 'write each row’s class probabilities',
  score: 'write each row’s free energy and reconstruction error',
};

export function addQueryCommands(program: Command): void {
  const add = (asked: Asked, description: string) =>
    program
      .command(asked)
      .description(description)
      .argument('<model>', 'a model file (.npz), or a shipped model such as digits-rbm')
      .requiredOption('--out <file>', '.npy, or .csv with the rows’ ids')
      .option('--seed <n>', 'fixes every random number (default: 1)')
      .addOption(threadsOption())
      .addOption(jsonOption())
      .action((name, flags) => writeAnswer(asked, name, flags));
  const sweeps = () => new Option('--sweeps <k>', 'of each chain (default: by the model)');

  addDataOptions(
    add('sample', 'write samples, in the data’s own units')
      .option('--n <count>', 'how many', '100')
      .option('--means', 'write their means instead')
      .option('--label <class>', 'clamp this label')
      .addOption(sweeps())
      .addOption(new Option('--from <start>', 'where the chains begin (default: the model’s best)').choices(STARTS))
      .option('--data <data>', 'what the model was trained on, if that is no built-in set'),
  );
  for (const [asked, description] of Object.entries(OF_ROWS)) {
    const command = add(asked as Asked, description)
      .requiredOption('--data <data>', 'a built-in set, a file, or a folder of class folders')
      .addOption(
        new Option('--part <part>', 'of a set with its own test part (default: train)').choices(['train', 'test']),
      );
    addDataOptions(asked === 'fill' ? command.addOption(sweeps()) : command);
  }
}
