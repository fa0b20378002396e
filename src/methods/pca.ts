import { columnMeans } from '../learning/numbers';
import { centred, gram, scaleRows, times, timesTransposed, trace, transpose, type Dense, type Rows } from './dense';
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

/**
 * At most `count` principal axes, and no more than hold `share` of the variance or than the data spans. With fewer
 * rows than columns they come from the Gram matrix: XXᵀu = λu gives the axis Xᵀu/√λ.
 */
export function* fitPca(data: Rows, count: number, share?: number): Steps<Pca> {
  const mean = columnMeans(data.values, data.columns);
  const x = centred(data, mean);
  const wide = x.rows < x.columns;
  const products = yield* during(0, 0.5, gram(wide ? x : transpose(x)));
  const total = trace(products);
  const { values, vectors } = yield* during(0.5, 1, leadingEigen(products, { count, sum: share && share * total }));
  const axes = wide ? scaleRows(times(vectors, x), (i) => values[i] ** -0.5) : vectors;
  return { mean, axes, variances: values.map((value) => value / x.rows), totalVariance: total / x.rows };
}

/** [rows, features] */
export const project = ({ mean, axes }: Projection, data: Rows): Dense => timesTransposed(centred(data, mean), axes);
