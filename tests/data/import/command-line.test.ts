import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { afterAll, expect, it } from 'vitest';
import { describeData } from '../../../src/cli/inspect';
import { addDataOptions, readDataPath, type DataFlags } from '../../../src/cli/read-data';
import { LIMITS } from '../../../src/data/limits';
import { pgm, refusalOf } from '../formats/samples';

const root = mkdtempSync(join(tmpdir(), 'rbm-lab-'));
afterAll(() => rmSync(root, { recursive: true }));

function save(name: string, content: string | Uint8Array): string {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

async function inspect(path: string, ...args: string[]) {
  const flags = addDataOptions(new Command()).parse(args, { from: 'user' }).opts<DataFlags>();
  return describeData((await readDataPath(path, flags)).dataset);
}

it('describes the features as read', async () => {
  const path = save('t.csv', 'a,b,c\n-2,,0\n4,10,1');
  const expected = { rows: 2, columns: 2, classes: 2, min: -2, max: 10, mean: 4, missing: 1 };
  expect(await inspect(path, '--label-column', 'c')).toEqual(expected);
});

it('takes labels from a file with the same name as the data', async () => {
  expect(await inspect(save('x/d.txt', '1 2\n3 4'), '--labels', save('y/d.txt', 'a\nb'))).toMatchObject({ classes: 2 });
});

it('reads a folder of class folders', async () => {
  save('faces/a/1.pgm', pgm(2, 1, [0, 10]));
  save('faces/b/1.pgm', pgm(2, 1, [20, 30]));
  save('faces/.DS_Store', '\0');
  expect(await inspect(join(root, 'faces'), '--image', '1x1')).toMatchObject({ classes: 2, columns: 1, mean: 15 });
});

it('refuses a missing file, and an oversized one by its size alone', async () => {
  const large = save('large.csv', '');
  truncateSync(large, LIMITS.fileBytes + 1);
  expect(await refusalOf(() => inspect(large))).toMatchObject({ key: 'fileTooLarge' });
  expect(await refusalOf(() => inspect(join(root, 'absent')))).toMatchObject({ key: 'notFound' });
});
