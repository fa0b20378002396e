import { expect, test } from 'vitest';
import { normal } from '../../../src/kernels/random';
import { distributionOf, energiesOf, logLikelihoodOf } from '../../../src/learning/boltzmann/exact';
import {
  chanceOn,
  drawsFrom,
  energy,
  machineOf,
  netInput,
  randomStates,
  updateUnit,
} from '../../../src/learning/boltzmann/machine';
import { cooledBy, maxCutMachine } from '../../../src/learning/boltzmann/optimise';
import { runPhase } from '../../../src/learning/boltzmann/phases';
import { grid, map, sum, type Grid } from '../../kernels/reference';
import { gridOf, slopeOf, statesOf } from '../../learning/enumerated';
import { finish } from '../../../src/methods/steps';

const N = 5;
const machine = machineOf(N, (i, j) => normal(1, i * N + j));
const weights = gridOf(machine.weights, N);
const states = statesOf(N);
const bits = (s: number[]) => Uint8Array.from(s);

/** From the diagonal and what is above it alone, so that a finite difference moves one coupling. */
const energyOf = (w: Grid, s: number[]) => -sum(map(w, (value, i, j) => (i <= j ? value * s[i] * s[j] : 0)).flat());
const agreeing = (given: number[]) => states.filter((s) => given.every((bit, i) => s[i] === bit));
const weightOf = (w: Grid, given: number[]) => sum(agreeing(given).map((s) => Math.exp(-energyOf(w, s))));

test('the listed energies are those of the definition', () => {
  energiesOf(machine).forEach((E, index) => expect(E).toBeCloseTo(energyOf(weights, states[index]), 10));
  energiesOf(machine, [1, 0]).forEach((E, index) =>
    expect(E).toBeCloseTo(energyOf(weights, agreeing([1, 0])[index]), 10),
  );
});

test.each(['gibbs', 'metropolis'] as const)('a %s turn is in detailed balance', (rule) => {
  const T = 0.7;
  const p = distributionOf(machine, T);
  const flips = (index: number, unit: number) => {
    const state = states[index][unit];
    return Math.abs(state - chanceOn(rule, netInput(machine, states[index], unit), T, state));
  };
  for (const [index, s] of states.entries()) {
    expect(p[index] / p[0]).toBeCloseTo(Math.exp(-energyOf(weights, s) / T), 8);
    for (let unit = 0; unit < N; unit++) {
      const other = index ^ (1 << unit);
      expect(flips(index, unit)).toBeGreaterThan(0);
      expect(p[index] * flips(index, unit)).toBeCloseTo(p[other] * flips(other, unit), 12);
    }
  }
});

test('at T = 0 the energy never rises, and a tie changes nothing', () => {
  const large = machineOf(23, (i, j) => normal(2, i * 23 + j));
  const draw = drawsFrom(3);
  const s = randomStates(23, draw);
  const energies = Array.from({ length: 300 }, () => {
    updateUnit(large, s, { rule: 'gibbs', temperature: 0, draw });
    return energy(large, s);
  });
  expect(energies).toEqual(energies.toSorted((a, b) => b - a));
  expect(energies.at(-1)).toBeLessThan(energies[0]);
  expect([0, 1].map((state) => chanceOn('gibbs', 0, 0, state))).toEqual([0, 1]);
});

test.each([0, 2])('with %i inputs, the two phases differ by the slope of the log-likelihood', (inputs) => {
  const rows = [
    [1, 0, 1],
    [0, 1, 1],
    [1, 1, 0],
  ];
  const objective = (w: Grid) =>
    sum(rows.map((v) => Math.log(weightOf(w, v) / weightOf(w, v.slice(0, inputs))))) / rows.length;
  expect(finish(logLikelihoodOf(machine, rows.map(bits), inputs))).toBeCloseTo(objective(weights), 10);

  const slope = slopeOf(objective, weights);
  const [plus, minus] = [3, inputs].map((clamped) => {
    const exact = rows.map((v) => {
      const given = v.slice(0, clamped);
      const p = distributionOf(machine, 1, given);
      return grid(N, N, (i, j) => sum(agreeing(given).map((s, index) => p[index] * s[i] * s[j])));
    });
    const pairs = grid(N, N, (i, j) => sum(exact.map((one) => one[i][j])) / rows.length);
    const sampled = runPhase(machine, rows.map(bits), clamped, 10_000, drawsFrom(4)).pairs;
    pairs.flat().forEach((value, at) => expect(Math.abs(sampled[at] - value)).toBeLessThan(0.02));
    return pairs;
  });
  for (let i = 0; i < N; i++) for (let j = i; j < N; j++) expect(plus[i][j] - minus[i][j]).toBeCloseTo(slope[i][j], 7);
});

test('the energy of max-cut is minus the cut', () => {
  for (const s of states) {
    const cut = sum(map(weights, (edge, i, j) => (i < j && s[i] !== s[j] ? edge : 0)).flat());
    expect(energy(maxCutMachine(machine), bits(s))).toBeCloseTo(-cut, 5);
  }
});

test('geometric cooling takes 5% off every ten sweeps, down to a thousandth', () => {
  const [first, ninth, tenth, last, later] = [0, 9, 10, 1350, 9999].map((sweep) => cooledBy('geometric', sweep, 1350));
  expect([first, ninth, last, later]).toEqual([1, 1, 0.001, 0.001]);
  expect(tenth).toBeCloseTo(0.95, 3);
});
