import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { PROGRAM } from '../support/program';
import type { Experiment } from './experiment';
import type { Result } from './results';

const FOLDER = 'build/reproduce';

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
  if (out) copyFileSync(file, out);
  rmSync(file);
  const metrics = JSON.parse(output);
  return { settings, seed, metrics, seconds: metrics.examples / metrics.examplesPerSecond };
}
