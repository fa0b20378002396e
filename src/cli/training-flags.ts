// The flags of every command that trains.

import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { alignTo } from '../data/align';
import type { Dataset } from '../data/dataset';
import { Refusal } from '../locales/message';
import type { Settings } from '../models/options';
import type { LikelihoodMethod } from '../models/trainer';
import { loadData } from './files';
import { addDataOptions, collect, type DataFlags } from './read-data';

export interface TrainingFlags extends DataFlags {
  model?: string;
  data: string;
  recipe?: string;
  set?: string[];
  epochs?: string;
  seed?: string;
  test?: string;
  testLabels?: string;
  likelihood?: LikelihoodMethod;
  threads?: string;
  json?: boolean;
}

export const likelihoodOption = () =>
  new Option('--likelihood <method>', 'how to find ln Z (default: exact, where a layer is small)').choices([
    'exact',
    'ais',
  ]);

export const threadsOption = () =>
  new Option(
    '--threads <n>',
    'the most threads that one run uses; any number gives the same result (default: by the cores)',
  );

export const jsonOption = () => new Option('--json', 'print one JSON object');

/** The flags that `givenSettings` reads. */
export const addSettingOptions = (command: Command, epochs: string): Command =>
  command
    .option('--set <name=value>', 'a setting (repeatable)', collect)
    .option('--epochs <n>', epochs)
    .option('--seed <n>', 'fixes every random number (default: 1)');

export function addTrainingOptions(command: Command): Command {
  command
    .option('--model <id>', 'see `rbm-lab models` (default: rbm)')
    .option('--recipe <name>', 'defaults for a purpose: samples or features')
    .requiredOption('--data <data>', 'a built-in set, a file, or a folder of class folders');
  return addDataOptions(
    addSettingOptions(command, 'passes over the data, in each phase (default: by the size of the data)')
      .option('--test <data>', 'train on all of --data, and measure on this')
      .option('--test-labels <file or array>', 'where the labels of --test are')
      .addOption(likelihoodOption())
      .addOption(threadsOption())
      .addOption(jsonOption()),
  );
}

export function splitPair(pair: string): [name: string, value: string] {
  const at = pair.indexOf('=');
  if (at < 1) throw new Refusal('settings.notPair', { value: pair });
  return [pair.slice(0, at), pair.slice(at + 1)];
}

export function givenSettings({ recipe, set = [], epochs, seed }: TrainingFlags): Settings {
  return {
    ...(recipe !== undefined && { recipe }),
    ...Object.fromEntries(set.map(splitPair)),
    ...(epochs !== undefined && { epochs }),
    ...(seed !== undefined && { seed }),
  };
}

export async function loadTrainingData(flags: TrainingFlags): Promise<Dataset> {
  if (flags.testLabels !== undefined && flags.test === undefined)
    throw new Refusal('run.needsFlag', { flag: '--test-labels', needed: '--test' });
  const data = await loadData(flags.data, flags);
  if (flags.test === undefined) return data;
  // The name of an array holds for both files; a file of labels belongs to one.
  const labels =
    flags.testLabels ?? (flags.labels !== undefined && existsSync(flags.labels) ? undefined : flags.labels);
  const test = alignTo(data, await loadData(flags.test, { ...flags, labels }));
  return { ...data, classNames: data.classNames && (test.classNames ?? data.classNames), test: test.test ?? test };
}
