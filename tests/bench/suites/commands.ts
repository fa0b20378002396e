// Every model through the command line, from the program's start to its exit.

import { timeCommand } from '../command';
import type { Suite } from '../suite';
import { atBothSizes, type Workload } from '../workloads';

const MODEL = 'build/bench/model.npz';
const ANNEALED = ['rbm', 'dbm'];

async function measure({ model, file, settings }: Workload) {
  const flags = Object.entries(settings).map((pair) => `--set ${pair.join('=')}`);
  const commands = {
    inspect: `inspect ${file}`,
    train: `train --model ${model} --data ${file} ${flags.join(' ')} --out ${MODEL}`,
    eval: `eval ${MODEL} --data ${file}`,
    ...(ANNEALED.includes(model) && { 'eval with AIS': `eval ${MODEL} --data ${file} --likelihood ais` }),
    transform: `transform ${MODEL} --data ${file} --out build/bench/features.npy`,
  };
  const timed = Object.entries(commands).map(([name, words]) => ({ name, ...timeCommand(words) }));
  return {
    ...Object.fromEntries(timed.map(({ name, ms }) => [name, ms])),
    'peak MB': Math.max(...timed.map(({ kilobytes }) => kilobytes / 1024)),
  };
}

export const suite: Suite = async ({ models }) => [
  { title: 'Milliseconds a command, once', rows: await atBothSizes(models, measure) },
];
