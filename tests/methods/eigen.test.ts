import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { normal } from '../../src/kernels/random';
import { symmetricEigen } from '../../src/methods/eigen';

const KINDS: Record<string, (i: number, j: number) => number> = {
  random: (i, j) => normal(Math.min(i, j), Math.max(i, j)),
  zero: () => 0,
  identity: (i, j) => Number(i === j),
  'all ones': () => 1,
  'Wilkinson’s, with close pairs': (i, j) => (i === j ? Math.abs(i - 10) : Number(Math.abs(i - j) === 1)),
  'Hilbert’s, nearly singular': (i, j) => 1 / (i + j + 1),
  'in blocks': (i, j) => Number(i % 3 === j % 3),
  tiny: (i, j) => 1e-60 * Math.cos(i * j),
};

test.each(Object.keys(KINDS))('%s: the values are the library’s, and the vectors are orthonormal and fit', (kind) => {
  for (const n of [1, 2, 3, 21, 70]) {
    const values = new Float64Array(n * n).map((_, at) => KINDS[kind](Math.floor(at / n), at % n));
    const a = Matrix.from1DArray(n, n, values);
    const found = symmetricEigen({ rows: n, columns: n, values });
    const expected = new EigenvalueDecomposition(a, { assumeSymmetric: true }).realEigenvalues.toReversed();
    const tolerance = 1e-13 * a.norm();
    expect(Math.max(...expected.map((value, i) => Math.abs(value - found.values[i])))).toBeLessThanOrEqual(tolerance);
    const u = Matrix.from1DArray(n, n, found.vectors.values);
    expect(u.mmul(u.transpose()).sub(Matrix.eye(n)).norm()).toBeLessThan(1e-12);
    expect(
      u
        .mmul(a)
        .sub(Matrix.diag([...found.values]).mmul(u))
        .norm(),
    ).toBeLessThanOrEqual(tolerance);
  }
});

test('a matrix that holds a NaN comes to an end', () => {
  const values = Float64Array.of(1, NaN, NaN, 2);
  expect(symmetricEigen({ rows: 2, columns: 2, values }).values.some(Number.isNaN)).toBe(true);
});
