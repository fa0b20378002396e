import { dot } from '../../learning/numbers';
import { inBands, row, timesTransposed, zeros, type Dense } from '../dense';
import type { Steps } from '../steps';
import type { Task } from './task';

/** The votes of the k nearest examples, by Euclidean distance [test, classes]. A tie goes to the class of the nearest. */
export function neighbourScores({ train, test, labels, classes }: Task, k: number): Steps<Dense> {
  const squares = Float64Array.from(labels, (_, j) => dot(row(train, j), row(train, j)));
  return inBands(test, classes, (band) => {
    const products = timesTransposed(band, train);
    const scores = zeros(band.rows, classes);
    for (let i = 0; i < band.rows; i++) {
      // ‖x − y‖² less ‖x‖², which is the same for every y.
      const distances = row(products, i);
      for (let j = 0; j < distances.length; j++) distances[j] = squares[j] - 2 * distances[j];
      for (let rank = 0; rank < Math.min(k, labels.length); rank++) {
        let nearest = 0;
        for (let j = 1; j < distances.length; j++) if (distances[j] < distances[nearest]) nearest = j;
        row(scores, i)[labels[nearest]] += 1 + 2 ** -(rank + 1);
        distances[nearest] = Infinity;
      }
    }
    return scores;
  });
}
