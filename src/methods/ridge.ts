import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { transpose, type Dense } from './dense';

/** Each row b of `right` becomes (A + εI)⁻¹b, for a symmetric A with no negative eigenvalue. */
export function solveRidge(a: Dense, epsilon: number, right: Dense): Dense {
  const wrap = ({ rows, columns, values }: Dense) => Matrix.from1DArray(rows, columns, values);
  const ridged = wrap(a).add(Matrix.eye(a.rows, a.rows, epsilon));
  const solved = new CholeskyDecomposition(ridged).solve(wrap(transpose(right)));
  return { ...right, values: Float64Array.from(solved.transpose().to1DArray()) };
}
