import { row, timesTransposed, zeros, type Dense } from '../dense';
import { maximiseInBox } from './box';
import type { Task } from './task';

/**
 * wᵀx + w₀ of each class against the rest [test, classes], at the least ½‖(w, w₀)‖² + C·Σ max(0, 1 − y(wᵀx + w₀)).
 * In the dual, Qᵢⱼ = yᵢyⱼ(xᵢᵀxⱼ + 1) and (w, w₀) = Σ αᵢyᵢ(xᵢ, 1).
 */
export function svmScores({ within, across, labels, classes }: Task, cost: number): Dense {
  const upper = new Float64Array(labels.length).fill(cost);
  const mixes = zeros(classes, labels.length);
  for (let own = 0; own < classes; own++) {
    const y = Float64Array.from(labels, (label) => (label === own ? 1 : -1));
    const alpha = maximiseInBox(upper, (i) => {
      const q = row(within, i).slice();
      for (let j = 0; j < q.length; j++) q[j] *= y[i] * y[j];
      return q;
    });
    row(mixes, own).set(alpha.map((value, i) => value * y[i]));
  }
  return timesTransposed(across, mixes);
}
