import { columnMeans } from '../learning/numbers';
import {
  centred,
  gram,
  row,
  scaleRows,
  times,
  timesTransposed,
  trace,
  transpose,
  zeros,
  type Dense,
  type Rows,
} from './dense';
import { symmetricEigen } from './eigen';
import { solveRidge } from './ridge';
import { finish } from './steps';

/**
 * Fisher's axes [at most classes − 1, columns], best first: S_b w = λ(S_w + εI)w, with wᵀ(S_w + εI)w = 1. ε is `ridge`
 * times the mean eigenvalue of S_w. As S_b = MᵀM for the weighted class means M, the problem is only classes × classes.
 */
export function ldaAxes(data: Rows, labels: Int32Array, classes: number, ridge: number): Dense {
  const x = centred(data, columnMeans(data.values, data.columns));
  const counts = new Float64Array(classes);
  for (const label of labels) counts[label]++;
  const means = zeros(classes, x.columns);
  for (let i = 0, at = 0; i < x.rows; i++) {
    const [own, share] = [row(means, labels[i]), 1 / counts[labels[i]]];
    for (let j = 0; j < own.length; j++) own[j] += x.values[at++] * share;
  }
  for (let i = 0, at = 0; i < x.rows; i++) {
    const own = row(means, labels[i]);
    for (let j = 0; j < own.length; j++) x.values[at++] -= own[j];
  }
  const m = scaleRows(means, (label) => Math.sqrt(counts[label]));

  const within = finish(gram(transpose(x)));
  // With one example of each class there is no scatter within them.
  const solved = solveRidge(within, (ridge * trace(within)) / x.columns || 1, m);
  const { values, vectors } = symmetricEigen(timesTransposed(solved, m), { count: classes - 1 });
  return scaleRows(times(vectors, solved), (i) => values[i] ** -0.5);
}
