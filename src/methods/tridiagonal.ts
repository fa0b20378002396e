// Eigenvalues and eigenvectors of a symmetric matrix: Householder's reflections make it
// tridiagonal, and QL rotations diagonal. Both are recorded, so that only the wanted vectors are worked out.

import { vectorsOf } from '../kernels/wasm/float64';
import { largestMagnitude } from '../learning/numbers';
import { row, transpose, zeros, type Dense } from './dense';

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

/** A cosine and a sine for each pair of neighbours, from rows (first, first + 1) on. They were made last to first. */
interface Rotations {
  first: number;
  turns: Float64Array;
}

/** Implicit QL steps with Wilkinson's shift, which leave the eigenvalues in `d`. */
function diagonalise(d: Float64Array, e: Float64Array): Rotations[] {
  const negligible = Number.EPSILON * (largestMagnitude(d) + largestMagnitude(e));
  const steps: Rotations[] = [];
  for (let first = 0; first < d.length;) {
    let last = first;
    while (Math.abs(e[last]) > negligible) last++;
    if (last === first) {
      first++;
      continue;
    }
    const turns = new Float64Array(2 * (last - first));
    const ratio = (d[first + 1] - d[first]) / (2 * e[first]);
    let g = d[last] - d[first] + e[first] / (ratio + (ratio < 0 ? -1 : 1) * Math.sqrt(ratio * ratio + 1));
    let cosine = 1;
    let sine = 1;
    let p = 0;
    for (let i = last - 1; i >= first; i--) {
      const f = sine * e[i];
      const b = cosine * e[i];
      const length = (e[i + 1] = Math.sqrt(f * f + g * g));
      turns[2 * (i - first)] = cosine = length > 0 ? g / length : 1;
      turns[2 * (i - first) + 1] = sine = length > 0 ? f / length : 0;
      g = d[i + 1] - p;
      const r = (d[i] - g) * sine + 2 * cosine * b;
      p = sine * r;
      d[i + 1] = g + p;
      g = cosine * r - b;
    }
    d[first] -= p;
    e[first] = g;
    e[last] = 0;
    steps.push({ first, turns });
  }
  return steps;
}

/** Every eigenvalue, largest first, and a way to the vectors of the first few [count, n]. Only the lower triangle is read. */
export function decompose(a: Dense): { values: Float64Array; firstVectors(count: number): Dense } {
  const n = a.rows;
  const { diagonal, beside, reflections } = tridiagonalise(a);
  const steps = diagonalise(diagonal, beside);
  const order = [...diagonal.keys()].sort((i, j) => diagonal[j] - diagonal[i]);

  function firstVectors(count: number): Dense {
    // They start as unit vectors, in columns, and go back through every rotation and reflection.
    const columns = zeros(n, count);
    for (let k = 0; k < count; k++) columns.values[order[k] * count + k] = 1;
    const turned = vectorsOf(columns);
    for (const { first, turns } of steps.toReversed()) {
      for (let at = 0, i = first; at < turns.length; at += 2, i++) turned.rotate(i, i + 1, turns[at], turns[at + 1]);
    }
    for (let i = 0; i < n; i++) row(columns, i).set(turned.at(i));
    const found = transpose(columns);
    const vectors = vectorsOf(found, 1);
    for (let i = 1; i < n; i++) {
      vectors.at(count).set(row(reflections, i));
      for (let k = 0; k < count; k++) vectors.addScaled(k, -vectors.inner(k, count, i), count, i);
    }
    for (let k = 0; k < count; k++) row(found, k).set(vectors.at(k));
    return found;
  }

  return { values: Float64Array.from(order, (i) => diagonal[i]), firstVectors };
}
