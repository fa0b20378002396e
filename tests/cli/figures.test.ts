import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { normal } from '../../src/kernels/random';
import { lab, labJson } from '../support/program';

const folder = mkdtempSync(join(tmpdir(), 'rbm-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A subject's rows look alike, and its label has nothing to do with them. */
function table(name: string, subjects: number, each: number, key = 1): string {
  const columns = Array.from({ length: 30 }, (_, column) => column);
  const lines = Array.from({ length: subjects * each }, (_, row) => {
    const subject = Math.floor(row / each);
    const values = columns.map((j) => (normal(key, 30 * subject + j) + 0.1 * normal(9, 30 * row + j)).toFixed(3));
    return [`s${subject}`, ...values, subject % 2 ? 'yes' : 'no'];
  });
  writeFileSync(join(folder, name), [['subject', ...columns.map((j) => `x${j}`), 'label'], ...lines].join('\n'));
  return join(folder, name);
}

const DBN = ['train', '--model', 'dbn', '--set', 'layers=40', '--set', 'pretrainEpochs=1', '--epochs', '30'];
const [dbn, rbm] = ['dbn.npz', 'rbm.npz'].map((name) => join(folder, name));

test('eval on a renamed training file gives what train did, for each model, and --resume knows other data', async () => {
  const data = table('a.csv', 200, 2);
  const [{ accuracy, trainAccuracy }, { reconstructionError }] = await Promise.all([
    labJson(...DBN, '--data', data, '--out', dbn),
    labJson('train', '--data', data, '--epochs', '1', '--out', rbm),
  ]);
  expect(trainAccuracy - accuracy).toBeGreaterThan(0.2);
  const renamed = table('b.csv', 200, 2);
  expect(await labJson('eval', dbn, rbm, '--data', renamed)).toMatchObject({
    models: [
      { file: dbn, model: 'dbn', accuracy },
      { file: rbm, model: 'rbm', reconstructionError },
    ],
  });
  expect((await lab('train', '--resume', rbm, '--data', renamed)).stderr).not.toMatch('other data');
  expect((await lab('train', '--resume', rbm, '--data', table('a.csv', 200, 2, 2))).stderr).toMatch('other data');
});

test('four subjects are held out whole, and the figures are said to be of two', async () => {
  const { stdout, stderr } = await lab(...DBN, '--data', table('four.csv', 4, 10));
  expect(stderr).toMatch('only 2 of 4 subjects');
  expect(stdout).toMatch(/^examples +620$/m);
});
