import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { readNpy } from '../../src/data/formats/npy';
import { readModelFile } from '../../src/runner/model-file';
import { labJson, PROGRAM } from '../support/program';

const root = fs.mkdtempSync(join(tmpdir(), 'rbm-lab-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

const TABLE = Array.from({ length: 24 }, (_, row) => [1, 2, 3, 5].map((n) => +(row % (n + 1) === 0)).join()).join('\n');
const SMALL = '--set hidden=3 --epochs 2';
const MODEL = join(root, 'model.npz');

beforeAll(async () => {
  fs.writeFileSync(join(root, 'd.csv'), TABLE);
  await labJson('train', '--data', join(root, 'd.csv'), ...SMALL.split(' '), '--out', MODEL);
});

/** A folder with a table, d.csv, and a model of it, m.npz, and a shell there that knows `rbm-lab`. */
function workplace() {
  const cwd = fs.mkdtempSync(join(root, 'case-'));
  const at = (name: string) => join(cwd, name);
  fs.writeFileSync(at('d.csv'), TABLE);
  fs.copyFileSync(MODEL, at('m.npz'));
  const bash = (line: string) => ['-c', `rbm-lab() { exec "${process.execPath}" "${PROGRAM}" "$@"; }; ${line}`];
  return {
    at,
    files: () => fs.readdirSync(cwd).sort(),
    model: (name: string) => readModelFile(fs.readFileSync(at(name)), name),
    start: (line: string) => spawn('bash', bash(line), { cwd }),
    run: (line: string) =>
      new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) =>
        execFile('bash', bash(line), { cwd }, (error, stdout, stderr) =>
          resolve({ code: error ? error.code : 0, stdout, stderr }),
        ),
      ),
  };
}

test.each([
  `rbm-lab train --data d.csv ${SMALL} --out ./d.csv`,
  `ln -s d.csv link; rbm-lab train --data link ${SMALL} --out "$PWD/d.csv"`,
  `ln d.csv hard; cp d.csv e.csv; rbm-lab train --data e.csv --test d.csv ${SMALL} --out hard`,
  `cp d.csv e.csv; rbm-lab train --data e.csv --labels d.csv ${SMALL} --out d.csv`,
  `mkdir set; ln -s ../d.csv set/a.csv; rbm-lab train --data set ${SMALL} --out d.csv`,
  'ln -s . here; rbm-lab transform m.npz --data d.csv --out here/m.npz',
  `rbm-lab sweep --data d.csv ${SMALL} --vary k=1,2 --csv d.csv`,
])('an input is not replaced: %s', async (line) => {
  const { run, at } = workplace();
  expect(await run(line)).toMatchObject({ code: 1, stderr: expect.stringMatching(/would replace the input/) });
  expect(fs.readFileSync(at('d.csv'), 'utf8')).toBe(TABLE);
  expect(fs.readFileSync(at('m.npz'))).toEqual(fs.readFileSync(MODEL));
});

test.each(['m.npz', 'absent/m.npz', 'd.csv/m.npz', 'new/', '.', '""', 'dangling', 'loop', 'x'.repeat(300)])(
  '--out %s is refused before the data is read',
  async (out) => {
    const { run, files } = workplace();
    const setUp = 'chmod a-w m.npz; ln -s absent/m.npz dangling; ln -s loop loop';
    const { code, stderr } = await run(`${setUp}; rbm-lab train --data unread.csv --out ${out}`);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/could not be written/)]);
    expect(files()).toEqual(['d.csv', 'dangling', 'loop', 'm.npz']);
  },
);

test('a run resumes into its own file, through a link and among its data, and the file keeps its mode', async () => {
  const { run, at, model } = workplace();
  const setUp = 'mkdir set; mv d.csv m.npz set; chmod 600 set/m.npz; ln -s set/m.npz latest';
  const { code } = await run(
    `${setUp}; rbm-lab train --data set --array d.csv --resume latest --out latest --epochs 4`,
  );
  expect(code).toBe(0);
  expect(fs.readlinkSync(at('latest'))).toBe('set/m.npz');
  expect(fs.statSync(at('set/m.npz')).mode & 0o777).toBe(0o600);
  expect(model('set/m.npz').checkpoint.update).toBe(2 * model('../model.npz').checkpoint.update);
});

test('a link may lead to a file that is yet to be made, and a pipe is written as it is', async () => {
  const { run, at } = workplace();
  const transform = 'rbm-lab transform m.npz --data d.csv --out';
  await run(`ln -s h.npy link; (${transform} link); mkfifo pipe; (${transform} pipe || : > pipe) & cat pipe > piped`);
  expect(readNpy(fs.readFileSync(at('h.npy')), '').shape).toEqual([24, 3]);
  expect(fs.readFileSync(at('piped'))).toEqual(fs.readFileSync(at('h.npy')));
});

test.each([
  [`train --data d.csv ${SMALL} --out m.npz`, /reconstructionError/],
  [`sweep --data d.csv ${SMALL} --vary k=1,2 --csv m.npz`, /reconstructionError/],
  ['transform m.npz --data d.csv --out h.npy', /^$/],
])('on a full disk, %s fails with its figures, and leaves the files as they were', async (command, figures) => {
  const { run, at, files } = workplace();
  const { code, stdout, stderr } = await run(`ulimit -f 0; rbm-lab ${command}`);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/could not be written \(EFBIG\)/)]);
  expect(stdout).toMatch(figures);
  expect(files()).toEqual(['d.csv', 'm.npz']);
  expect(fs.readFileSync(at('m.npz'))).toEqual(fs.readFileSync(MODEL));
});

test.each(['models --json', 'train --help', 'lines letters'])(
  '%s fails when standard output is cut short',
  async (command) => {
    const { code, stderr } = await workplace().run(
      `ulimit -f 1; head -c 1000 /dev/zero > out; rbm-lab ${command} >> out`,
    );
    expect([code, stderr]).toEqual([1, 'Standard output could not be written (EFBIG).\n']);
  },
);

test('a reader that has had enough is no fault', async () => {
  const { code, stderr } = await workplace().run('set -o pipefail; rbm-lab lines mnist-small | head -c 1');
  expect([code, stderr]).toEqual([0, '']);
});

/** Sends a signal once the command has written `cue` to standard error. */
async function interrupt(command: ReturnType<typeof spawn>, cue: RegExp, signal: NodeJS.Signals) {
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) command[name]!.on('data', (text) => (output[name] += text));
  const closed = once(command, 'close');
  try {
    await vi.waitUntil(() => cue.test(output.stderr), { timeout: 100_000 });
  } finally {
    command.kill(signal);
  }
  expect(await closed).toEqual([null, signal]);
  return output;
}

test.concurrent.each(['SIGINT', 'SIGTERM'] as const)('%s saves, and gives the command that goes on', async (signal) => {
  const { start, run, model } = workplace();
  const line = `rbm-lab train --data d.csv --resume m.npz --epochs 100000 --set k=1000 --out "it's here.npz"`;
  const { stderr } = await interrupt(start(line), /training/, signal);
  const { update } = model("it's here.npz").checkpoint;
  expect(update).toBeGreaterThan(model('m.npz').checkpoint.update);

  const advice = stderr.trim().split('\n').at(-1);
  const { stdout } = await run(`rm m.npz; ${advice} --epochs ${update + 1} --set k=1 --json`);
  expect(JSON.parse(stdout).updates).toBeGreaterThan(update);
});

test.concurrent('Ctrl-C keeps the runs of a sweep that are done', async () => {
  const { start, at } = workplace();
  const line = 'rbm-lab sweep --data d.csv --set k=1000 --vary epochs=1,100000 --workers 1 --csv runs.csv --json';
  const { stdout } = await interrupt(start(line), /sweeping [5-9]\d/, 'SIGINT');
  expect(JSON.parse(stdout).runs).toMatchObject([{ options: { epochs: 1 } }]);
  expect(fs.readFileSync(at('runs.csv'), 'utf8').trim().split('\n')).toHaveLength(2);
});

test('transform writes as it goes, and Ctrl-C leaves no part of its file', async () => {
  const { start, run, at, files } = workplace();
  await run('rbm-lab train --data d.csv --set hidden=8192 --epochs 1 --out m.npz');
  // The whole output would be 13 GB.
  fs.writeFileSync(at('d.csv'), '0,1,0,1\n1,0,1,0\n'.repeat(200_000));
  const command = start('rbm-lab transform m.npz --data d.csv --out h.npy');
  const closed = once(command, 'close');
  const isWriting = () =>
    files().some((name) => name.endsWith('.part') && fs.statSync(at(name), { throwIfNoEntry: false })?.size);
  await vi.waitUntil(isWriting, { timeout: 100_000, interval: 10 }).finally(() => command.kill('SIGINT'));
  await closed;
  expect(files()).toEqual(['d.csv', 'm.npz']);
});
