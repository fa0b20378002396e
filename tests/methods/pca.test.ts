import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';
import { normal } from '../../src/kernels/random';
import { dot, sum } from '../../src/learning/numbers';
import { centred, gram, row, times, timesTransposed, trace, zeros, type Dense } from '../../src/methods/dense';
import { leadingEigen, symmetricEigen } from '../../src/methods/eigen';
import { fitPca, project } from '../../src/methods/pca';
import { finish } from '../../src/methods/steps';

/** Each column is narrower than the last, so the spectrum falls as real data's does. */
function cloud(rows: number, columns: number, key = 1): Dense {
  return { rows, columns, values: zeros(rows, columns).values.map((_, i) => 2 + normal(key, i) / (1 + (i % columns))) };
}
const wrapped = ({ rows, columns, values }: Dense) => Matrix.from1DArray(rows, columns, values);
const gap = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  Array.from(a).reduce((most, x, i) => Math.max(most, Math.abs(x - b[i])), Math.abs(a.length - b.length));

test('products match a plain one at odd sizes', () => {
  const [a, b] = [cloud(37, 5), cloud(5, 7, 2)];
  expect(gap(times(a, b).values, wrapped(a).mmul(wrapped(b)).to1DArray())).toBeLessThan(1e-12);
  expect(gap(finish(gram(a)).values, wrapped(a).mmul(wrapped(a).transpose()).to1DArray())).toBeLessThan(1e-12);
});

test('the leading pairs are those of the full decomposition', () => {
  const a = finish(gram(cloud(201, 150)));
  const all = symmetricEigen(a);
  const few = finish(leadingEigen(a, { count: 9 }));
  expect(gap(few.values, all.values.subarray(0, 9))).toBeLessThan(1e-8);
  expect(gap(few.vectors.values, all.vectors.values.subarray(0, 9 * 201))).toBeLessThan(1e-5);

  const { values } = finish(leadingEigen(a, { count: 201, sum: 0.9999 * trace(a) }));
  expect(sum(values)).toBeGreaterThanOrEqual(0.9999 * trace(a));
  expect(sum(values.subarray(0, -1))).toBeLessThan(0.9999 * trace(a));
});

test('repeated values are all found, and zero and negative ones left out', () => {
  const a = zeros(150, 150);
  [3, 3, 3, 3, 3, 3, 1, -5].forEach((value, i) => (a.values[i * 151] = value));
  expect(gap(finish(leadingEigen(a, { count: 10 })).values, [3, 3, 3, 3, 3, 3, 1])).toBeLessThan(1e-9);
  expect(finish(leadingEigen(zeros(150, 150), { count: 3 })).values).toHaveLength(0);
});

test.each([
  [41, 13],
  [13, 41],
])('PCA of %i rows by %i columns agrees with the singular values', (rows, columns) => {
  const data = cloud(rows, columns);
  const pca = finish(fitPca(data, 5));
  const svd = new SingularValueDecomposition(wrapped(centred(data, pca.mean)), { autoTranspose: true });
  const scores = project(pca, data);
  for (let i = 0; i < 5; i++) {
    expect(pca.variances[i]).toBeCloseTo(svd.diagonal[i] ** 2 / rows, 9);
    expect(Math.abs(dot(row(pca.axes, i), svd.rightSingularVectors.getColumn(i)))).toBeCloseTo(1, 9);
  }
  expect(trace(timesTransposed(scores, scores)) / rows).toBeCloseTo(sum(pca.variances), 9);
});
