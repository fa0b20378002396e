import { clamp } from '../../learning/numbers';

const TOLERANCE = 1e-2;
/** Steps for each variable. Only a problem with no margin at all comes near it. */
const MOST_STEPS = 20;

/**
 * Maximises 1ᵀα − ½αᵀQα over 0 ≤ αᵢ ≤ upperᵢ, the dual of both kinds of SVM. Each step solves exactly for the variable
 * whose slope is steepest, so only the rows of Q that belong to support vectors are ever worked out.
 */
export function maximiseInBox(upper: Float64Array, rowOfQ: (i: number) => Float64Array): Float64Array {
  const size = upper.length;
  const alpha = new Float64Array(size);
  const slopes = new Float64Array(size).fill(1);
  const rows: Float64Array[] = [];
  let steepest = upper.findIndex((bound) => bound > 0);
  for (let step = 0; steepest >= 0 && step < MOST_STEPS * size; step++) {
    const i = steepest;
    const q = (rows[i] ??= rowOfQ(i));
    const next = clamp(alpha[i] + slopes[i] / Math.max(q[i], 1e-12), 0, upper[i]);
    const change = next - alpha[i];
    alpha[i] = next;
    steepest = -1;
    for (let j = 0, most = TOLERANCE; j < size; j++) {
      const slope = (slopes[j] -= change * q[j]);
      if (Math.abs(slope) <= most || (slope > 0 ? alpha[j] === upper[j] : alpha[j] === 0)) continue;
      most = Math.abs(slope);
      steepest = j;
    }
  }
  return alpha;
}
