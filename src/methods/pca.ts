import { columnMeans } from '../learning/numbers';
import {
  centred,
  centredTranspose,
  gram,
  scaleRows,
  timesTransposed,
  trace,
  transpose,
  zeros,
  type Dense,
  type Rows,
} from './dense';
import { leadingEigen } from './eigen';
import { during, type Steps } from './steps';

/** z = (x − mean)·axesᵀ */
export interface Projection {
  mean: ArrayLike<number>;
  /** [features, columns] */
  axes: Rows;
}

export interface Pca extends Projection {
  mean: Float64Array;
  axes: Dense;
  /** Along each axis, largest first, over N and not N − 1. */
  variances: Float64Array;
  totalVariance: number;
}

/** The others, such as the blank margin of pictures, have no part in any axis. */
function varyingColumns({ columns, values }: Rows): number[] {
  return [...Array(columns).keys()].filter((j) => {
    for (let at = columns + j; at < values.length; at += columns) if (values[at] !== values[j]) return true;
    return false;
  });
}

/**
 * At most `count` principal axes, and no more than hold `share` of the variance or than the data spans. With fewer
 * rows than columns they come from the Gram matrix: XXᵀu = λu gives the axis Xᵀu/√λ.
 */
export function* fitPca(data: Rows, count: number, share?: number): Steps<Pca> {
  const mean = columnMeans(data.values, data.columns);
  const columns = varyingColumns(data);
  const xT = centredTranspose(data, mean, columns);
  const wide = data.rows < data.columns;
  const products = yield* during(0, 0.5, gram(wide ? transpose(xT) : xT));
  const total = trace(products);
  const { values, vectors } = yield* during(0.5, 1, leadingEigen(products, { count, sum: share && share * total }));
  const found = wide ? scaleRows(timesTransposed(vectors, xT), (i) => values[i] ** -0.5) : vectors;
  const axes = zeros(found.rows, data.columns);
  for (let i = 0; i < found.rows; i++) {
    for (let j = 0; j < found.columns; j++)
      axes.values[i * axes.columns + columns[j]] = found.values[i * found.columns + j];
  }
  return { mean, axes, variances: values.map((value) => value / data.rows), totalVariance: total / data.rows };
}

/** [rows, features] */
export const project = ({ mean, axes }: Projection, data: Rows): Dense => timesTransposed(centred(data, mean), axes);
