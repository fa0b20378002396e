import { expect, test } from 'vitest';
import { holdOut, splitRows } from '../../src/data/split';
import { permutation } from '../../src/kernels/random';

const perRow = (rows: number, of: (row: number) => number) => Int32Array.from({ length: rows }, (_, row) => of(row));

test('no group is on both sides of the usual split', () => {
  const groups = perRow(100, (row) => Math.floor(row / 4));
  const { train, test } = holdOut({ rows: 100, values: Uint8Array.from(groups), groups }, 1, permutation(3, 100));
  expect([train.rows, test!.rows]).toEqual([80, 20]);
  expect([...test!.groups!]).toEqual([...test!.values]);
  expect(test!.groups!.filter((group) => train.groups!.includes(group))).toHaveLength(0);
});

test('each class gives its share, and keeps something to train on', () => {
  const labels = perRow(61, (row) => Math.floor(row / 6));
  const { train, test } = splitRows({ labels }, permutation(5, 61), 1 / 3);
  expect(test).toHaveLength(20);
  expect(new Set(train.map((row) => labels[row])).size).toBe(11);
  expect(new Set(test.map((row) => labels[row])).size).toBe(10);
});
