// The terms of a belief network's probability, in float64, for one state of each layer.

import { layer, map, softplus, sum, type Grid } from '../kernels/reference';

const logBernoulli = (x: number[], on: number[]) => sum(x.map((input, i) => on[i] * input - softplus(input)));

/** ln q(above | below) */
export const logUp = (R: Grid, below: number[], above: number[]) =>
  logBernoulli(layer([below], R, 'up', { kind: 'linear' })[0], above);

/** ln p(below | above), for Gaussian units but for a constant. */
export function logDown(G: Grid, below: number[], above: number[], gaussian = false): number {
  const [x] = layer([above], G, 'down', { kind: 'linear' });
  return gaussian ? -sum(x.map((mean, i) => (below[i] - mean) ** 2 / 2)) : logBernoulli(x, below);
}

/** −E(v, t, h) of a top RBM with a row of `classes` for each class. */
export const logTop = (theta: Grid, classes: Grid, v: number[], t: number, h: number[]) =>
  sum(map(theta, (value, i, j) => value * (v[i] ?? 1) * (h[j] ?? 1)).flat()) +
  sum(classes[t].map((value, j) => value * (h[j] ?? 1)));
