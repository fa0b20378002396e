import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readNpy } from '../../src/data/formats/npy';
import { lab, labJson } from '../support/program';

const folder = mkdtempSync(join(tmpdir(), 'rbm-lab-'));
const at = (name: string) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

test('a shipped model is sampled by its id, in the data’s units', async () => {
  const flags = ['--n', '3', '--sweeps', '5', '--seed', '4', '--out', at('digits.npy')];
  expect(await labJson('sample', 'digits-rbm', ...flags)).toEqual({ rows: 3, columns: 784 });
  const { shape, values } = readNpy(readFileSync(at('digits.npy')), 'digits.npy');
  expect([shape, new Set(values)]).toEqual([[3, 784], new Set([0, 255])]);
});

test('fill keeps ids and the cells that are there, and a question without meaning leaves no file', async () => {
  const rows = Array.from({ length: 20 }, (_, i) => `00${i},${i % 2 ? 7.5 : 2},${i === 3 ? '' : i % 2},${i % 2}`);
  writeFileSync(at('t.csv'), ['id,a,b,c', ...rows].join('\n'));
  const data = ['--data', at('t.csv'), '--label-column', 'none'];
  await labJson('train', ...data, '--set', 'hidden=3', '--epochs', '5', '--out', at('m.npz'));
  await labJson('fill', at('m.npz'), ...data, '--sweeps', '4', '--out', at('filled.csv'));
  const lines = readFileSync(at('filled.csv'), 'utf8').trim().split('\r\n');
  expect([lines[0], lines.length]).toEqual(['id,line,heldOut,a,b,c', 21]);
  expect(lines[4]).toMatch(/^003,5,(true|false),7\.5,-?\d\.\d+,1$/);

  const { failed, stderr } = await lab('predict', at('m.npz'), ...data, '--out', at('p.npy'));
  expect([failed, existsSync(at('p.npy'))]).toEqual([true, false]);
  expect(stderr).toContain('rbm has no predict');
});
