import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { lab, labJson } from '../support/program';

const SHARED = '--data blobs --epochs 1 --set examples=400 --set hidden=7'.split(' ');

it('gives a cell the metrics of `train`, and marks those that diverge or are refused', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sweep-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const csv = join(folder, 'runs.csv');
  const flags = '--vary rate=100,0.002 --vary visible=gaussian,counts --seed 4 --seeds 2'.split(' ');
  const { runs } = await labJson('sweep', ...SHARED, ...flags, '--csv', csv);
  expect(runs.map((run: { diverged?: boolean }) => run.diverged)).toEqual([
    ...[true, true, false, false],
    ...[undefined, undefined, false, false],
  ]);
  expect(runs[2].problem).toMatch(/needs whole numbers/);

  const { options, ...metrics } = runs[5];
  expect(options).toMatchObject({ rate: 0.002, visible: 'gaussian', seed: 5, hidden: 7 });
  const trained = await labJson('train', ...SHARED, '--set', 'rate=0.002', '--seed', '5');
  expect(metrics).toEqual({ ...trained, examplesPerSecond: expect.any(Number) });
  expect(readFileSync(csv, 'utf8').split('\r\n')[6]).toContain(`0.002,gaussian,5,${trained.reconstructionError},`);
});

it('prints and exports a setting that follows the one that is varied, and ranks on request', async () => {
  const { stdout } = await lab('sweep', ...SHARED, '--vary', 'sampler=cd pcd', '--rank');
  const [header, ...rows] = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(/ +/));
  const column = (name: string) => rows.map((row) => Number(row[header.indexOf(name)].replace('−', '-')));
  expect(new Set(column('rate').filter((rate) => rate > 0)).size).toBe(2);
  const [best, worst] = column('logLikelihood');
  expect(best).toBeGreaterThan(worst);
  expect(column('rawAccuracy')[0]).toBeGreaterThan(0.5);
});

it('refuses a sweep that is too large with its size and the limit', async () => {
  const { failed, stderr } = await lab('sweep', ...SHARED, '--vary', 'rate=0.01..1:300:log', '--seeds', '2');
  expect(failed).toBe(true);
  expect(stderr).toMatch(/^This sweep has 600 runs .* the limit is 500\./);
});
