// Eigenvalues and eigenvectors of a symmetric matrix. Householder's reflections make it tridiagonal, QL steps give the
// values, and inverse iteration gives only the vectors that are wanted.

import { uniform } from '../kernels/random';
import { vectorsOf } from '../kernels/wasm/float64';
import { largestMagnitude } from '../learning/numbers';
import { row, zeros, type Dense } from './dense';

/** A shorter vector's square would lose its digits. */
const LEAST_SQUARE = 1e-290;

/** T = H₁…Hₙ₋₁·A·Hₙ₋₁…H₁, where Hᵢ = I − uuᵀ for the first i values u of row i of `reflections`. */
function tridiagonalise(a: Dense) {
  const n = a.rows;
  const vectors = vectorsOf(a, 1);
  const [diagonal, beside, reflections] = [new Float64Array(n), new Float64Array(n), zeros(n, n)];
  for (let i = n - 1; i >= 0; i--) {
    const u = vectors.at(i);
    const square = vectors.inner(i, i, i);
    diagonal[i] = u[i];
    if (square < LEAST_SQUARE) continue;
    beside[i - 1] = u[i - 1] > 0 ? -Math.sqrt(square) : Math.sqrt(square);
    const scale = 1 / Math.sqrt(square - u[i - 1] * beside[i - 1]);
    u[i - 1] -= beside[i - 1];
    for (let j = 0; j < i; j++) reflections.values[i * n + j] = u[j] *= scale;
    vectors.reflect(i, n);
  }
  return { diagonal, beside, reflections };
}

/** Implicit QL steps with Wilkinson's shift, which leave the eigenvalues in `d`. */
function diagonalise(d: Float64Array, e: Float64Array): void {
  const negligible = Number.EPSILON * (largestMagnitude(d) + largestMagnitude(e));
  for (let first = 0; first < d.length;) {
    let last = first;
    while (Math.abs(e[last]) > negligible) last++;
    if (last === first) {
      first++;
      continue;
    }
    const ratio = (d[first + 1] - d[first]) / (2 * e[first]);
    let g = d[last] - d[first] + e[first] / (ratio + (ratio < 0 ? -1 : 1) * Math.sqrt(ratio * ratio + 1));
    let cosine = 1;
    let sine = 1;
    let p = 0;
    for (let i = last - 1; i >= first; i--) {
      const f = sine * e[i];
      const b = cosine * e[i];
      const length = (e[i + 1] = Math.sqrt(f * f + g * g));
      cosine = length > 0 ? g / length : 1;
      sine = length > 0 ? f / length : 0;
      g = d[i + 1] - p;
      const r = (d[i] - g) * sine + 2 * cosine * b;
      p = sine * r;
      d[i + 1] = g + p;
      g = cosine * r - b;
    }
    d[first] -= p;
    e[first] = g;
    e[last] = 0;
  }
}

/** x ← (T − λI)⁻¹x, by elimination with pivoting, for a T of norm about 1. A pivot that vanishes is taken for rounding error. */
function shiftedSolver(d: Float64Array, e: Float64Array) {
  const n = d.length;
  const [pivots, second, third] = [0, 1, 2].map(() => new Float64Array(n));
  return (lambda: number, x: Float64Array) => {
    let a = d[0] - lambda;
    let b = e[0];
    for (let i = 0; i < n; i++) {
      if (Math.abs(a) < Number.EPSILON) a = Number.EPSILON;
      const swaps = Math.abs(e[i]) > Math.abs(a);
      pivots[i] = swaps ? e[i] : a;
      if (i === n - 1) break;
      const next = d[i + 1] - lambda;
      second[i] = swaps ? next : b;
      third[i] = swaps ? e[i + 1] : 0;
      const factor = (swaps ? a : e[i]) / pivots[i];
      const other = swaps ? x[i] : x[i + 1];
      if (swaps) x[i] = x[i + 1];
      x[i + 1] = other - factor * x[i];
      a = (swaps ? b : next) - factor * second[i];
      b = (swaps ? 0 : e[i + 1]) - factor * third[i];
    }
    for (let i = n - 1, after = 0, beyond = 0; i >= 0; i--) {
      x[i] = (x[i] - second[i] * after - third[i] * beyond) / pivots[i];
      beyond = after;
      after = x[i];
    }
  };
}

const ITERATIONS = 3;
/** Of the norm. Vectors whose values are further apart come out at right angles by themselves. */
const CLOSE = 0.01;

/** Every eigenvalue, largest first, and a way to the vectors of the first few [count, n]. Only the lower triangle is read. */
export function decompose(a: Dense): { values: Float64Array; firstVectors(count: number): Dense } {
  const n = a.rows;
  const { diagonal, beside, reflections } = tridiagonalise(a);
  const norm = largestMagnitude(diagonal) + largestMagnitude(beside) || 1;
  const solve = shiftedSolver(
    diagonal.map((value) => value / norm),
    beside.map((value) => value / norm),
  );
  diagonalise(diagonal, beside);
  const values = diagonal.sort().reverse();

  function firstVectors(count: number): Dense {
    const found = zeros(count, n);
    const vectors = vectorsOf(found, 1);
    for (let k = 0; k < count; k++) {
      const x = vectors.at(k);
      for (let i = 0; i < n; i++) x[i] = uniform(k, i) - 0.5;
      for (let step = 0; step < ITERATIONS; step++) {
        solve(values[k] / norm, x);
        for (let pass = step < ITERATIONS - 1 ? 1 : 2; pass > 0; pass--)
          for (let j = k - 1; j >= 0 && values[j] - values[k] <= CLOSE * norm; j--)
            vectors.addScaled(k, -vectors.inner(k, j), j);
        const scale = 1 / Math.sqrt(vectors.inner(k, k));
        for (let i = 0; i < n; i++) x[i] *= scale;
      }
    }
    for (let i = 1; i < n; i++) {
      vectors.at(count).set(row(reflections, i));
      for (let k = 0; k < count; k++) vectors.addScaled(k, -vectors.inner(k, count, i), count, i);
    }
    for (let k = 0; k < count; k++) row(found, k).set(vectors.at(k));
    return found;
  }

  return { values, firstVectors };
}
