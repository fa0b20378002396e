import { permutation } from '../../kernels/random';
import { clamp } from '../../learning/numbers';
import { addScaled, inner, row, type Dense } from '../dense';

/** Of a slope, where one example can move a score by 1 or more. */
const TOLERANCE = 1e-2;
/** Visits to each variable. Only a problem with no margin at all comes near it. */
const MOST_VISITS = 200;

/** Qᵢⱼ = yᵢyⱼ·xᵢᵀuⱼ, where uⱼ is xⱼ in the problem's own metric. */
export interface Dual {
  x: Dense;
  /** ±1, or 0 to leave a row out. */
  y: Int32Array;
  u(j: number): Float64Array;
}

/**
 * Maximises 1ᵀα − ½αᵀQα over 0 ≤ αᵢ ≤ cost, the dual of both kinds of SVM, and gives w = Σ αⱼyⱼuⱼ. It solves exactly
 * for one variable after another (Hsieh et al. 2008), and keeps w in place of Q, so a pass is linear in the examples.
 */
export function maximiseInBox({ x, y, u }: Dual, cost: number): Float64Array {
  const all = permutation(1, x.rows).filter((i) => y[i] !== 0);
  const alpha = new Float64Array(x.rows);
  const w = new Float64Array(x.columns);
  const known: { x: Float64Array; u?: Float64Array; q?: number }[] = Array.from(y, (_, i) => ({ x: row(x, i) }));
  const tolerance = TOLERANCE * Math.min(all.length > 0 ? cost * inner(row(x, all[0]), u(all[0])) : 1, 1);
  let active = all;
  for (let visits = 0, steepest = Infinity; visits < MOST_VISITS * all.length;) {
    const [whole, before] = [active.length === all.length, steepest];
    visits += active.length;
    steepest = 0;
    const order = permutation(visits, active.length).map((at) => active[at]);
    // A variable that is pressed hard against a bound rests until the others have settled.
    active = order.filter((i) => {
      const own = known[i];
      const slope = 1 - y[i] * inner(own.x, w);
      if (alpha[i] === (slope > 0 ? cost : 0)) return Math.abs(slope) < before;
      steepest = Math.max(steepest, Math.abs(slope));
      const along = (own.u ??= u(i));
      const next = clamp(alpha[i] + slope / (own.q ??= Math.max(inner(own.x, along), 1e-12)), 0, cost);
      addScaled(w, (next - alpha[i]) * y[i], along);
      alpha[i] = next;
      return true;
    });
    if (steepest > tolerance) continue;
    if (whole) break;
    active = all;
  }
  return w;
}
