import { dot } from '../../learning/numbers';
import { pick, row, timesTransposed, transpose, zeros, type Dense } from '../dense';
import { solveRidge } from '../ridge';
import { maximiseInBox } from './box';
import type { Task } from './task';

const EPSILON = 1e-4;

/**
 * The plane that runs through one class, H = [X₊ 1], and keeps away from the rest, G = [X₋ 1], as a mix of the examples:
 * (w, w₀) = −(HᵀH + εI)⁻¹Gᵀα, with Q = G(HᵀH + εI)⁻¹Gᵀ. Woodbury's identity leaves only the class's own few rows to
 * invert: (HᵀH + εI)⁻¹ = (I − Hᵀ(HHᵀ + εI)⁻¹H)/ε.
 */
function planeThrough(members: number[], { within }: Task, cost: number): Float64Array {
  const toMembers = transpose(pick(within, members));
  const shares = solveRidge(pick(toMembers, members), EPSILON, toMembers);
  const upper = new Float64Array(within.rows).fill(cost);
  for (const member of members) upper[member] = 0;
  const alpha = maximiseInBox(upper, (i) => {
    const q = timesTransposed(pick(shares, [i]), toMembers).values;
    const products = row(within, i);
    for (let j = 0; j < q.length; j++) q[j] = (products[j] - q[j]) / EPSILON;
    return q;
  });
  const mix = alpha.map((value) => -value / EPSILON);
  const ofMembers = transpose(shares);
  members.forEach((member, m) => (mix[member] = dot(row(ofMembers, m), alpha) / EPSILON));
  return mix;
}

/** −|wᵀx + w₀|/‖w‖ [test, classes]: the nearest plane wins. */
export function twinSvmScores(task: Task, cost: number): Dense {
  const { labels, classes, train, across } = task;
  const mixes = zeros(classes, labels.length);
  for (let own = 0; own < classes; own++) {
    const members = [...labels.keys()].filter((i) => labels[i] === own);
    if (members.length > 0) row(mixes, own).set(planeThrough(members, task, cost));
  }
  const normals = timesTransposed(mixes, transpose(train));
  const lengths = Array.from({ length: classes }, (_, own) => Math.sqrt(dot(row(normals, own), row(normals, own))));
  const scores = timesTransposed(across, mixes);
  const distance = (score: number, length: number) => (length > 0 ? Math.abs(score) / length : Infinity);
  return { ...scores, values: scores.values.map((score, at) => -distance(score, lengths[at % classes])) };
}
