import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { addScaled, inner, row, type Dense } from './dense';

/** Each row b of `right` becomes (A + εI)⁻¹b, for a symmetric A with no negative eigenvalue. */
export function solveRidge({ rows: n, values }: Dense, epsilon: number, right: Dense): Dense {
  const ridged = Matrix.from1DArray(n, n, values).add(Matrix.eye(n, n, epsilon));
  const lower = new CholeskyDecomposition(ridged).lowerTriangularMatrix;
  const left = Array.from({ length: n }, (_, i) => Float64Array.from(lower.getRow(i).slice(0, i)));
  const diagonal = lower.diag();
  const solved = { ...right, values: right.values.slice() };
  // Ly = b and then Lᵀx = y. The library's own solver walks down columns, and takes five times as long.
  for (let r = 0; r < right.rows; r++) {
    const x = row(solved, r);
    for (let i = 0; i < n; i++) x[i] = (x[i] - inner(left[i], x)) / diagonal[i];
    for (let i = n - 1; i >= 0; i--) addScaled(x, -(x[i] /= diagonal[i]), left[i]);
  }
  return solved;
}
