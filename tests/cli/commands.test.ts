import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readNpy } from '../../src/data/formats/npy';
import { readNpz, writeNpz } from '../../src/data/formats/npz';
import { MODELS } from '../../src/models/registry';
import { grid, layer, map, randomGrid } from '../kernels/reference';
import { lab, labJson } from '../support/program';

const folder = mkdtempSync(join(tmpdir(), 'rbm-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

const [data, model, features] = ['data.npz', 'model.npz', 'features.npy'].map((name) => join(folder, name));
const X = map(randomGrid(1, 53, 11), (value, row, column) => Number(value < (row % 2 === column % 2 ? 0.9 : 0.1)));
const TRAIN = ['train', '--model', 'rbm', '--data', data, '--set', 'hidden=5', '--epochs', '60', '--seed', '2'];

let trained: Record<string, number>;
beforeAll(async () => {
  writeFileSync(data, writeNpz({ x: { shape: [53, 11], values: Float32Array.from(X.flat()) } }));
  trained = await labJson(...TRAIN, '--test', data, '--out', model);
});

test('train learns, and eval gives its metrics again', async () => {
  expect(trained.logLikelihood).toBeGreaterThan(-11 * Math.LN2 + 1);
  expect(trained.examples).toBe(53 * 60);
  const evaluated = await labJson('eval', model, '--data', data, '--likelihood', 'exact');
  for (const name of ['logLikelihood', 'logZ', 'reconstructionError', 'meanActivation']) {
    expect(evaluated[name]).toBeCloseTo(trained[name], 5);
  }
});

test('transform writes σ(c + Wᵀv) for every row, in order', async () => {
  await labJson('transform', model, '--data', data, '--out', features);
  const { W, b, c } = readNpz(readFileSync(model), model);
  expect([W.shape, b.shape, c.shape]).toEqual([[11, 5], [11], [5]]);
  const theta = grid(12, 6, (i, j) => (j === 5 ? 0 : i === 11 ? c.values[j] : W.values[i * 5 + j]));
  const written = readNpy(readFileSync(features), features);
  expect(written.shape).toEqual([53, 5]);
  layer(X, theta, 'up', { kind: 'sigmoid' })
    .flat()
    .forEach((expected, i) => expect(written.values[i]).toBeCloseTo(expected, 5));
});

test('models lists every model with its options', async () => {
  const { models } = await labJson('models');
  expect(models.map(({ id }: { id: string }) => id)).toEqual(MODELS.map(({ id }) => id));
  expect((await lab('models')).stdout).toMatch(/hidden +64 +1…8192/);
});

test.each([
  [['--set', 'rate=fast'], /rate.*0.*100/],
  [['--set', 'colour=red'], /colour/],
  [['--model', 'gan'], /gan/],
  [['--data', 'blobs', '--set', 'rate=100'], /diverged/],
  [['--out', join(folder, 'no', 'folder.npz')], /could not be written/],
])('train %j is refused with one message', async (flags, message) => {
  const { failed, stdout, stderr } = await lab(...TRAIN, ...flags);
  expect([failed, stdout]).toEqual([true, '']);
  expect(stderr.trim().split('\n').at(-1)).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
