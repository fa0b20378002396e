import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { vectorsOf } from '../kernels/wasm/float64';
import { row, zeros, type Dense } from './dense';

/** Each row b of `right` becomes (A + εI)⁻¹b, for a symmetric A with no negative eigenvalue. */
export function solveRidge({ rows: n, values }: Dense, epsilon: number, right: Dense): Dense {
  const ridged = Matrix.from1DArray(n, n, values).add(Matrix.eye(n, n, epsilon));
  const lower = new CholeskyDecomposition(ridged).lowerTriangularMatrix;
  const diagonal = lower.diag();
  const vectors = vectorsOf(zeros(0, n), n + 1);
  for (let i = 0; i < n; i++) vectors.at(i).set(lower.getRow(i));
  const x = vectors.at(n);
  const solved = zeros(right.rows, n);
  // Ly = b and then Lᵀx = y. The library's own solver walks down columns, and takes many times as long.
  for (let r = 0; r < right.rows; r++) {
    x.set(row(right, r));
    for (let i = 0; i < n; i++) x[i] = (x[i] - vectors.inner(i, n, i)) / diagonal[i];
    for (let i = n - 1; i >= 0; i--) vectors.addScaled(n, -(x[i] /= diagonal[i]), i, i);
    row(solved, r).set(x);
  }
  return solved;
}
