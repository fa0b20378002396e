import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { shrink } from '../../scripts/shrink';
import { BUILT_IN } from '../../src/data/built-in';
import { isShipped, shippedFile } from '../../src/models/shipped';
import { readModelFile } from '../../src/runner/model-file';
import { Run } from '../../src/runner/run';
import { labJson, PROGRAM } from '../support/program';
import type { Experiment } from './experiment';
import { openJudge } from './judge';
import type { Result } from './results';

const FOLDER = 'build/reproduce';

async function judged({ model, data: id, judge }: Experiment, file: string) {
  if (!judge) return {};
  const data = await BUILT_IN[id].load(async (path) => readFileSync(`public/${path}`));
  const run = await Run.open({
    model,
    data,
    chosen: {},
    backend: 'wasm',
    saved: readModelFile(readFileSync(file), file),
  });
  return judge(run, await openJudge(data)).finally(() => run.dispose());
}

/** Trains with the command line, which saves as it goes, so that an interrupted experiment goes on where it stood. */
export async function perform(experiment: Experiment, data: string, seed: number, out?: string): Promise<Result> {
  const { name, model, settings, flags = [] } = experiment;
  const fingerprint = createHash('sha1')
    .update(JSON.stringify([model, data, settings, seed]))
    .digest('hex');
  const file = `${FOLDER}/${name}-${fingerprint.slice(0, 8)}.npz`;
  mkdirSync(FOLDER, { recursive: true });
  const start = existsSync(file)
    ? ['--resume', file]
    : Object.entries({ ...settings, seed }).flatMap((pair) => ['--set', pair.join('=')]);
  const command = ['train', '--model', model, '--data', data, ...start, ...flags];
  const child = spawn(process.execPath, [PROGRAM, ...command, '--out', file, '--autosave', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  if (status !== 0) process.exit(1);
  const metrics = JSON.parse(output);
  if (isShipped(name)) {
    writeFileSync(file, shrink(readFileSync(file)));
    Object.assign(metrics, await labJson('eval', file, '--data', data, ...flags), {
      kilobytes: statSync(file).size / 1000,
    });
    if (seed === (settings.seed ?? 1)) copyFileSync(file, `public/${shippedFile(name)}`);
  }
  Object.assign(metrics, await judged(experiment, file));
  if (out) copyFileSync(file, out);
  rmSync(file);
  return { settings, seed, metrics, seconds: metrics.examples / metrics.examplesPerSecond };
}
