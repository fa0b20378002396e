import { permutation } from '../../kernels/random';
import { vectorsOf } from '../../kernels/wasm/float64';
import { clamp } from '../../learning/numbers';
import { row, type Dense } from '../dense';

/** Of a slope, where one example can move a score by 1 or more. */
const TOLERANCE = 1e-2;
/** Visits to each variable. Only a problem with no margin at all comes near it. */
const MOST_VISITS = 200;

/** Qᵢⱼ = yᵢyⱼ·xᵢᵀuⱼ, where uⱼ is xⱼ in the problem's own metric. */
export interface Dual {
  x: Dense;
  /** ±1, or 0 to leave a row out. */
  y: Int32Array;
  /** uⱼ = (xⱼ − Σₖ (hₖᵀxⱼ)·sharesₖ)/ε, where h are the rows of x that `own` lists. Without it, uⱼ = xⱼ. */
  metric?: { own: number[]; shares: Dense; epsilon: number };
}

/**
 * Maximises 1ᵀα − ½αᵀQα over 0 ≤ αᵢ ≤ cost, the dual of both kinds of SVM, and gives w = Σ αⱼyⱼuⱼ. It solves exactly
 * for one variable after another (Hsieh et al. 2008), and keeps w in place of Q, so a pass is linear in the examples.
 */
export function maximiseInBox({ x, y, metric }: Dual, cost: number): Float64Array {
  const all = permutation(1, x.rows).filter((i) => y[i] !== 0);
  const alpha = new Float64Array(x.rows);
  // After the rows of x come w, the shares, and each uⱼ once it is needed.
  const shared = metric?.shares.rows ?? 0;
  const vectors = vectorsOf(x, metric ? 1 + shared + x.rows : 1);
  const w = x.rows;
  const share = (k: number) => w + 1 + k;
  const u = (j: number) => (metric ? share(shared) + j : j);
  for (let k = 0; k < shared; k++) vectors.at(share(k)).set(row(metric!.shares, k));

  const diagonal = new Float64Array(x.rows);
  function q(j: number): number {
    if (metric && !diagonal[j]) {
      vectors.addScaled(u(j), 1 / metric.epsilon, j);
      metric.own.forEach((h, k) => vectors.addScaled(u(j), -vectors.inner(h, j) / metric.epsilon, share(k)));
    }
    return (diagonal[j] ||= Math.max(vectors.inner(j, u(j)), 1e-12));
  }

  const tolerance = TOLERANCE * Math.min(all.length > 0 ? cost * q(all[0]) : 1, 1);
  let active: Int32Array = all;
  for (let visits = 0, steepest = Infinity; visits < MOST_VISITS * all.length;) {
    const [whole, before] = [active.length === all.length, steepest];
    visits += active.length;
    steepest = 0;
    const order = permutation(visits, active.length);
    let kept = 0;
    for (let at = 0; at < order.length; at++) {
      const i = active[order[at]];
      const slope = 1 - y[i] * vectors.inner(i, w);
      if (alpha[i] !== (slope > 0 ? cost : 0)) {
        steepest = Math.max(steepest, Math.abs(slope));
        const next = clamp(alpha[i] + slope / q(i), 0, cost);
        vectors.addScaled(w, (next - alpha[i]) * y[i], u(i));
        alpha[i] = next;
      } else if (Math.abs(slope) >= before) continue; // Pressed hard against a bound, it rests until the others settle.
      order[kept++] = i;
    }
    active = order.subarray(0, kept);
    if (steepest > tolerance) continue;
    if (whole) break;
    active = all;
  }
  return vectors.at(w).slice();
}
