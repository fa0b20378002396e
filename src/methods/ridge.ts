import { vectorsOf } from '../kernels/wasm/float64';
import { row, zeros, type Dense } from './dense';

/** Each row b of `right` becomes (A + εI)⁻¹b, for a symmetric A with no negative eigenvalue. */
export function solveRidge(a: Dense, epsilon: number, right: Dense): Dense {
  const n = a.rows;
  const vectors = vectorsOf(a, 1);
  // Cholesky's LLᵀ, in place.
  const diagonal = new Float64Array(n);
  for (let i = 0; i < n; i++) {
    const lower = vectors.at(i);
    for (let j = 0; j < i; j++) lower[j] = (lower[j] - vectors.inner(i, j, j)) / diagonal[j];
    diagonal[i] = Math.sqrt(Math.max(lower[i] + epsilon - vectors.inner(i, i, i), 0));
  }
  const x = vectors.at(n);
  const solved = zeros(right.rows, n);
  // Ly = b and then Lᵀx = y.
  for (let r = 0; r < right.rows; r++) {
    x.set(row(right, r));
    for (let i = 0; i < n; i++) x[i] = (x[i] - vectors.inner(i, n, i)) / diagonal[i];
    for (let i = n - 1; i >= 0; i--) vectors.addScaled(n, -(x[i] /= diagonal[i]), i, i);
    row(solved, r).set(x);
  }
  return solved;
}
