import { columnMeans, dot } from '../../learning/numbers';
import { centred, gram, row, scaleRows, timesTransposed, type Dense, type Rows } from '../dense';
import { finish } from '../steps';

/** Examples to learn from, and examples to classify. */
export interface Task {
  train: Dense;
  labels: Int32Array;
  classes: number;
  test: Dense;
  /** xᵢᵀxⱼ + 1 [train, train]: the 1 gives a plane its offset. */
  within: Dense;
  /** The same of each test example [test, train]. */
  across: Dense;
}

/** Features are centred and brought to a mean square length of 1, so that one C suits every kind of them. */
export function taskOf(known: Rows, labels: Int32Array, classes: number, unknown: Rows): Task {
  const mean = columnMeans(known.values, known.columns);
  const parts = [known, unknown].map((part) => centred(part, mean));
  const length = Math.sqrt(dot(parts[0].values, parts[0].values) / known.rows) || 1;
  const [train, test] = parts.map((part) => scaleRows(part, () => 1 / length));
  const [within, across] = [finish(gram(train)), timesTransposed(test, train)];
  for (const { values } of [within, across]) for (let i = 0; i < values.length; i++) values[i]++;
  return { train, labels, classes, test, within, across };
}

/** For each row, the column of its highest score. */
export const winners = (scores: Rows) =>
  new Int32Array(scores.rows).map((_, i) => {
    const own = row(scores, i);
    let best = 0;
    for (let column = 1; column < own.length; column++) if (own[column] > own[best]) best = column;
    return best;
  });

export const shareRight = (predicted: Int32Array, labels: Int32Array) =>
  predicted.filter((label, i) => label === labels[i]).length / predicted.length;
