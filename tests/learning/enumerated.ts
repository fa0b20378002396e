// A small RBM in float64, from its energy alone: every probability is a sum over listed states.

import type { Device } from '../../src/kernels/device';
import type { Rbm } from '../../src/learning/rbm';
import { binaryUnits } from '../../src/learning/units';
import { upload } from '../kernels/harness';
import { grid, map, randomGrid, sum, type Grid } from '../kernels/reference';

/** Θ = [[W, b], [cᵀ, 0]] of the worked example. */
export const WORKED: Grid = [
  [1, -2, 0.1],
  [0.5, 1.5, -0.2],
  [-1, 0.25, 0.3],
  [-0.5, 0.4, 0],
];

export const withoutCorner = (theta: Grid) =>
  map(theta, (value, row, column) => (row === theta.length - 1 && column === theta[0].length - 1 ? 0 : value));

export const randomTheta = (key: number, visible: number, hidden: number, reach = 1) =>
  withoutCorner(randomGrid(key, visible + 1, hidden + 1, -reach, reach));

export const rbmOf = (device: Device, theta: Grid, units: Partial<Rbm> = {}): Rbm => ({
  theta: upload(device, theta),
  visible: binaryUnits,
  hidden: binaryUnits,
  ...units,
});

export const statesOf = (units: number) => grid(2 ** units, units, (state, unit) => (state >> unit) & 1);

/** Σ_h e^(bᵀv + cᵀh + vᵀWh) */
export function weightOf(theta: Grid, v: number[]): number {
  const minusE = (h: number[]) => sum(map(theta, (value, i, j) => value * (v[i] ?? 1) * (h[j] ?? 1)).flat());
  return sum(statesOf(theta[0].length - 1).map((h) => Math.exp(minusE(h))));
}

export function enumerate(theta: Grid, states = statesOf(theta.length - 1)) {
  const weights = states.map((v) => weightOf(theta, v));
  const Z = sum(weights);
  return { states, logZ: Math.log(Z), p: weights.map((weight) => weight / Z) };
}

/** Central finite differences by every entry of Θ. */
export function slopeOf(f: (theta: Grid) => number, theta: Grid): Grid {
  const moved = (row: number, column: number, by: number) =>
    f(map(theta, (value, i, j) => value + (i === row && j === column ? by : 0)));
  return map(theta, (_, row, column) => (moved(row, column, 1e-5) - moved(row, column, -1e-5)) / 2e-5);
}

export const gridOf = (values: ArrayLike<number>, columns: number) =>
  grid(values.length / columns, columns, (row, column) => values[row * columns + column]);

/** The total variation between the rows' frequencies and the probabilities of `states`. */
export function distanceFrom({ states, p }: { states: Grid; p: number[] }, rows: Grid): number {
  const shares = new Map(states.map((state, i) => [state.join(), -p[i]]));
  for (const row of rows) shares.set(row.join(), (shares.get(row.join()) ?? 0) + 1 / rows.length);
  return sum([...shares.values()].map(Math.abs)) / 2;
}
