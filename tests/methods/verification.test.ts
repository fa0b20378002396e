import fc from 'fast-check';
import { inverse, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { equalise, nudge } from '../../src/methods/pictures';
import { finish } from '../../src/methods/steps';
import {
  areaUnder,
  bestThreshold,
  claimsAmong,
  cosines,
  equalErrorRate,
  ratesAt,
  rocOf,
} from '../../src/methods/verification';
import { randomGrid } from '../kernels/reference';

/** Few distinct values, so that ties are common. */
const scores = fc.array(fc.integer({ min: -4, max: 4 }), { minLength: 1, maxLength: 20 });

function forAllScores(
  check: (all: Float32Array, isPositive: (i: number) => boolean, positives: number[], negatives: number[]) => void,
) {
  fc.assert(
    fc.property(scores, scores, (positives, negatives) =>
      check(Float32Array.from([...positives, ...negatives]), (i) => i < positives.length, positives, negatives),
    ),
    { seed: 1 },
  );
}

test('the area under the ROC is P(positive > negative) + ½P(tie)', () => {
  forAllScores((all, isPositive, positives, negatives) => {
    const wins = positives.flatMap((p) => negatives.map((n) => (1 + Math.sign(p - n)) / 2));
    expect(areaUnder(rocOf(all, isPositive))).toBeCloseTo(wins.reduce((a, b) => a + b) / wins.length, 12);
  });
});

test('no threshold has a lower mean error than the best', () => {
  forAllScores((all, isPositive) => {
    const errorAt = (threshold: number) => Object.values(ratesAt(all, isPositive, threshold)).reduce((a, b) => a + b);
    const least = Math.min(...[...all, Infinity].map(errorAt));
    expect(errorAt(bestThreshold(rocOf(all, isPositive)))).toBeCloseTo(least, 12);
  });
});

test.each([
  [[3, 4], [1, 2], 0],
  [[1, 2], [3, 4], 1],
  [[1, 1], [1], 0.5],
  [[2, 5, 6, 7], [0, 1, 3, 4], 0.25],
])('the equal error rate of %j against %j is %d', (positives, negatives, expected) => {
  expect(equalErrorRate(rocOf(Float32Array.from([...positives, ...negatives]), (i) => i < positives.length))).toBe(
    expected,
  );
});

test('the score is the cosine about the mean: symmetric, and 1 for a picture with itself', () => {
  const [rows, mean] = [randomGrid(1, 5, 7), randomGrid(2, 1, 7)[0]];
  const between = finish(cosines({ rows: 5, columns: 7, values: Float32Array.from(rows.flat()) }, mean));
  const phi = rows.map((row) => row.map((value, i) => value - mean[i]));
  const cosine = (a: number[], b: number[]) =>
    a.reduce((sum, x, i) => sum + x * b[i], 0) / Math.hypot(...a) / Math.hypot(...b);
  between.forEach((score, at) => {
    const [i, j] = [Math.floor(at / 5), at % 5];
    expect(score).toBeCloseTo(i === j ? 1 : cosine(phi[i], phi[j]), 6);
    expect(score).toBe(between[j * 5 + i]);
  });
});

test.each([3, 11])('with %i differences, the score is the cosine in the metric (DᵀD + εI)⁻¹', (count) => {
  const [phi, d] = [randomGrid(1, 5, 7, -1), randomGrid(2, count, 7, -1)].map((grid) => new Matrix(grid));
  const scatter = d.transpose().mmul(d);
  const metric = inverse(Matrix.add(scatter, Matrix.eye(7, 7, scatter.trace() / 7)));
  const products = phi.mmul(metric).mmul(phi.transpose());
  const rowsOf = (matrix: Matrix) => ({ rows: matrix.rows, columns: 7, values: Float32Array.from(matrix.to1DArray()) });
  finish(cosines(rowsOf(phi), new Float32Array(7), rowsOf(d))).forEach((score, at) => {
    const [i, j] = [Math.floor(at / 5), at % 5];
    expect(score).toBeCloseTo(products.get(i, j) / Math.sqrt(products.get(i, i) * products.get(j, j)), 6);
  });
});

test('a photo meets every other photo once, and is never among its own frames', () => {
  const people = Int32Array.of(0, 0, 0, 1, 1);
  const between = new Float32Array(25).map((_, i) => i);
  expect(claimsAmong(people, 1, between).genuine.sort()).toEqual([...Array(6).fill(false), ...Array(4).fill(true)]);
  // Photo 0 against pictures 1 and 2, and against 3 and 4.
  const firstTwo = Object.entries(claimsAmong(people, 2, between)).map(([field, all]) => [field, all.slice(0, 2)]);
  expect(Object.fromEntries(firstTwo)).toEqual({
    photos: [0, 0],
    frames: [1, 3],
    genuine: [true, false],
    scores: [1.5, 3.5],
  });
});

test('equalising keeps the order of greys and spreads them evenly', () => {
  expect([...equalise(Uint8Array.of(10, 200, 11, 12))]).toEqual([32, 223, 96, 159]);
});

test('a nudge shifts and mirrors', () => {
  const pixels = Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9);
  expect([...nudge(pixels, 3, { right: 1, down: -1, mirrored: true })]).toEqual([6, 6, 5, 9, 9, 8, 9, 9, 8]);
});
