import { dot } from '../../learning/numbers';
import { gram, pick, row, timesTransposed, transpose, zeros, type Dense } from '../dense';
import { solveRidge } from '../ridge';
import { finish, type Steps } from '../steps';
import { maximiseInBox } from './box';
import { withOnes, type Task } from './task';

const EPSILON = 1e-4;

/**
 * g ↦ (HᵀH + εI)⁻¹g = (g − Hᵀ(HHᵀ + εI)⁻¹Hg)/ε, by Woodbury's identity. Only the smaller of HHᵀ and HᵀH is inverted,
 * as (HHᵀ + εI)⁻¹H = H(HᵀH + εI)⁻¹.
 */
function inverseFor(h: Dense): (g: Float64Array) => Float64Array {
  const ht = transpose(h);
  const shares =
    h.rows < h.columns ? solveRidge(finish(gram(h)), EPSILON, ht) : transpose(solveRidge(finish(gram(ht)), EPSILON, h));
  return (g) => {
    const along = timesTransposed({ rows: 1, columns: g.length, values: g }, h);
    return timesTransposed(along, shares).values.map((inPlane, j) => (g[j] - inPlane) / EPSILON);
  };
}

/**
 * −|wᵀx + w₀|/‖w‖ [test, classes]: the nearest plane wins. Each runs through one class, H = [X₊ 1], and keeps away from
 * the rest, G = [X₋ 1]: (w, w₀) = −(HᵀH + εI)⁻¹Gᵀα, with Q = G(HᵀH + εI)⁻¹Gᵀ.
 */
export function* twinSvmScores({ train, test, labels, classes }: Task, cost: number): Steps<Dense> {
  const x = withOnes(train);
  const planes = zeros(classes, x.columns);
  for (const own of new Set(labels)) {
    const y = labels.map((label) => (label === own ? 0 : -1));
    const inverse = inverseFor(
      pick(
        x,
        [...y.keys()].filter((i) => y[i] === 0),
      ),
    );
    row(planes, own).set(maximiseInBox({ x, y, u: (j) => inverse(row(x, j)) }, cost));
    yield own / classes;
  }
  const normals = Array.from({ length: classes }, (_, own) => row(planes, own).subarray(0, -1));
  const lengths = normals.map((w) => Math.sqrt(dot(w, w)));
  const scores = timesTransposed(withOnes(test), planes);
  const distance = (score: number, length: number) => (length > 0 ? Math.abs(score) / length : Infinity);
  return { ...scores, values: scores.values.map((score, at) => -distance(score, lengths[at % classes])) };
}
