import { Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { Draws } from '../../src/kernels/draws';
import { normal, uniform } from '../../src/kernels/random';
import { nearestAmong, pickColumns, productsOf, vectorsOf } from '../../src/kernels/wasm/float64';
import { dot, largestMagnitude, squaredDistance } from '../../src/learning/numbers';
import { row } from '../../src/methods/dense';

const grid = (rows: number, columns: number, key: number) => ({
  rows,
  columns,
  values: new Float64Array(rows * columns).map((_, at) => normal(key, at)),
});

// On either side of a pair of values, a tile and a block.
test.each([
  [1, 1, 1],
  [3, 5, 2],
  [2, 4, 7],
  [129, 7, 256],
  [5, 131, 257],
  [130, 258, 515],
  [513, 517, 3],
])('%i rows against %i, of %i columns, give the library’s product', (rows, width, columns) => {
  // What an earlier product left behind must not be read.
  const spoilt = { rows: 512, columns: 256, values: new Float64Array(512 * 256).fill(NaN) };
  productsOf(spoilt, spoilt);
  const [a, b] = [grid(rows, columns, 1), grid(width, columns, 2)];
  const [left, right] = [a, b].map((of) => Matrix.from1DArray(of.rows, columns, of.values));
  const expected = left.mmul(right.transpose()).to1DArray();
  const found = productsOf(a, b);
  expect(found).toHaveLength(expected.length);
  expect(found.every((value, at) => Math.abs(value - expected[at]) < 1e-11)).toBe(true);
});

test('bytes are multiplied exactly, and rows with no columns give zeros', () => {
  const bytes = { rows: 1, columns: 70_001, values: new Uint8Array(70_001).fill(255) };
  expect([...productsOf(bytes, bytes)]).toEqual([70_001 * 255 ** 2]);
  expect([...productsOf(grid(2, 0, 1), grid(1, 0, 2))]).toEqual([0, 0]);
});

test.each([0, 1, 2, 3, 7, 8, 9, 21])('vectors work on their first %i values alone, and outlast a product', (length) => {
  const given = grid(2, 21, 3);
  const [a, b] = [given.values.subarray(0, 21), given.values.subarray(21)];
  const vectors = vectorsOf(given, 1);
  productsOf(grid(200, 300, 1), grid(200, 300, 2));
  expect(vectors.inner(0, 1, length)).toBeCloseTo(dot(a.subarray(0, length), b.subarray(0, length)), 12);
  vectors.addScaled(0, 0.3, 1, length);
  expect(vectors.at(0)).toEqual(a.map((value, k) => (k < length ? value + 0.3 * b[k] : value)));
  expect(vectors.at(1)).toEqual(b);
  expect(largestMagnitude(vectors.at(2))).toBe(0);
});

test.each([
  [1, 1, 1],
  [7, 3, 7],
  [8, 4, 2],
  [101, 13, 5],
])('among %i rows of %i columns, the nearest %i are those of a plain sort, with ties in order', (rows, columns, k) => {
  const [known, points] = [grid(rows, columns, 4), grid(9, columns, 5)];
  for (const { values } of [known, points]) values.set(values.map(Math.round));
  const expected = [...Array(points.rows).keys()].flatMap((i) => {
    const distanceTo = (j: number) => squaredDistance(row(points, i), row(known, j));
    return [...Array(rows).keys()].sort((a, b) => distanceTo(a) - distanceTo(b)).slice(0, k);
  });
  expect([...nearestAmong(known, [...Array(columns).keys()].reverse(), k)(points).values]).toEqual(expected);
});

test.each([1, 2, 5, 32])('of %i columns, each draw picks the one that its uniform number falls in', (columns) => {
  const [a, b] = [grid(3, columns, 6), grid(4, columns, 7)];
  a.values.set(a.values.map((value, at) => (at % columns === 1 ? 0 : Math.abs(value))));
  b.values.set(b.values.map(Math.abs));
  // More than the workspace takes at a time.
  const [ofA, ofB] = [3, 4].map((rows) => new Int32Array(70_001).map((_, draw) => draw % rows));
  const expected = ofA.map((i, draw) => {
    const [x, y] = [row(a, i), row(b, ofB[draw])];
    let left = uniform(8, draw) * dot(x, y);
    return x.findIndex((value, k) => (left -= value * y[k]) < 0);
  });
  const picks = pickColumns(a, ofA, b, ofB, new Draws(8));
  expect(picks.findIndex((pick, draw) => pick !== expected[draw])).toBe(-1);
});
