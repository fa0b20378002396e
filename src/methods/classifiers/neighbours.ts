import { row, zeros, type Dense } from '../dense';
import type { Task } from './task';

/** The votes of the k nearest examples, by Euclidean distance [test, classes]. A tie goes to the class of the nearest. */
export function neighbourScores({ within, across, labels, classes }: Task, k: number): Dense {
  const scores = zeros(across.rows, classes);
  for (let i = 0; i < across.rows; i++) {
    // ‖x − y‖² less ‖x‖², which is the same for every y.
    const distances = row(across, i).map((product, j) => within.values[j * within.rows + j] - 2 * product);
    for (let rank = 0; rank < Math.min(k, labels.length); rank++) {
      const nearest = distances.indexOf(distances.reduce((least, distance) => Math.min(least, distance)));
      row(scores, i)[labels[nearest]] += 1 + 2 ** -(rank + 1);
      distances[nearest] = Infinity;
    }
  }
  return scores;
}
