import { normal } from '../kernels/random';
import { vectorsOf, type Vectors } from '../kernels/wasm/float64';
import { largestMagnitude } from '../learning/numbers';
import { row, rowRange, times, timesTransposed, zeros, type Dense } from './dense';
import type { Steps } from './steps';
import { decompose } from './tridiagonal';

/** Largest first. */
export interface Eigen {
  values: Float64Array;
  /** One a row, of unit length, with its largest entry positive. */
  vectors: Dense;
}

export interface Wanted {
  /** The most pairs. */
  count: number;
  /** Stop at the fewest whose values add up to this. */
  sum?: number;
}

/** Of the largest value: anything smaller is rounding error, or negative, and is left out. */
const NEGLIGIBLE = 1e-10;
const TOLERANCE = 1e-7;
const BLOCK = 4;
const FIRST_BASIS = 48;
/** As a share of the rows. A larger one costs more than solving the whole problem. */
const LARGEST_BASIS = 0.3;

/** An eigenvector's sign is arbitrary; fixing it makes results repeat from one method to another. */
function orient(vectors: Dense): Dense {
  for (let i = 0; i < vectors.rows; i++) {
    const vector = row(vectors, i);
    // Entries that tie but for rounding must not decide it.
    const large = largestMagnitude(vector) * (1 - 1e-6);
    if (vector.find((x) => Math.abs(x) >= large)! < 0) for (let j = 0; j < vector.length; j++) vector[j] *= -1;
  }
  return vectors;
}

function countOf(values: Float64Array, { count, sum = Infinity }: Wanted): number {
  let kept = 0;
  for (let total = 0; kept < count && total < sum && values[kept] > NEGLIGIBLE * Math.abs(values[0]); kept++) {
    total += values[kept];
  }
  return kept;
}

/** Every pair of a small symmetric matrix, or the first ones, as many as are wanted and not negligible. */
export function symmetricEigen(a: Dense, wanted?: Wanted): Eigen {
  const { values, firstVectors } = decompose(a);
  const count = wanted ? countOf(values, wanted) : a.rows;
  return { values: values.slice(0, count), vectors: orient(firstVectors(count)) };
}

/** Makes row i of the basis a unit vector at right angles to those before. False if nothing is left of it. */
function orthonormalise(basis: Vectors, i: number): boolean {
  const before = basis.inner(i, i);
  // Twice, as one pass leaves rounding error that grows with each new vector.
  for (let pass = 0; pass < 2; pass++) for (let j = 0; j < i; j++) basis.addScaled(i, -basis.inner(i, j), j);
  const after = basis.inner(i, i);
  if (!(after > 1e-20 * before)) return false;
  const vector = basis.at(i);
  for (let k = 0; k < vector.length; k++) vector[k] /= Math.sqrt(after);
  return true;
}

/**
 * The largest positive eigenvalues of a symmetric matrix, by block Lanczos: the problem is solved within the span of
 * X, AX, A²X, …, which grows until every wanted pair has ‖Au − λu‖ near 0. A few thousand rows take seconds.
 */
export function* leadingEigen(a: Dense, wanted: Wanted): Steps<Eigen> {
  const n = a.rows;
  const enough = 2 * wanted.count + FIRST_BASIS;
  let [basis, images] = [zeros(0, n), zeros(0, n)];
  for (let aim = wanted.sum === undefined ? enough : FIRST_BASIS; aim < LARGEST_BASIS * n; aim *= 1.5) {
    const [done, size] = [basis.rows, Math.ceil(aim / BLOCK) * BLOCK];
    [basis, images] = [basis, images].map((old) => {
      const grown = zeros(size, n);
      grown.values.set(old.values);
      return grown;
    });
    for (let first = done; first < size; first += BLOCK) {
      const vectors = vectorsOf(rowRange(basis, 0, first), BLOCK);
      for (let i = first; i < first + BLOCK; i++) {
        if (first > 0) vectors.at(i).set(row(images, i - BLOCK));
        if (!orthonormalise(vectors, i)) {
          vectors.at(i).forEach((_, k, vector) => (vector[k] = normal(i, k)));
          orthonormalise(vectors, i);
        }
        row(basis, i).set(vectors.at(i));
      }
      images.values.set(timesTransposed(rowRange(basis, first, BLOCK), a).values, first * n);
      yield first / (first + Math.min(enough, n) / 2);
    }
    const { values, vectors: mixes } = symmetricEigen(timesTransposed(basis, images), wanted);
    const [vectors, mapped] = [times(mixes, basis), times(mixes, images)];
    const errors = mapped.values.map((x, at) => x - values[Math.floor(at / n)] * vectors.values[at]);
    const settled = largestMagnitude(errors) <= (TOLERANCE * (values[0] ?? 0)) / Math.sqrt(n);
    if (settled && values.length + BLOCK <= size) return { values, vectors: orient(vectors) };
  }
  return symmetricEigen(a, wanted);
}
