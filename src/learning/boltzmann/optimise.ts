// Problems written as an energy, and the temperatures on the way to its minimum.

import { energy, machineOf, randomStates, type Draw, type Machine, type States } from './machine';

/** Both Jᵢⱼ = coupling(i, j) and θᵢ = −½ Σⱼ Jᵢⱼ make E the same for a state and its opposite. */
function balanced(size: number, coupling: (i: number, j: number) => number): Machine {
  const machine = machineOf(size, (i, j) => (i === j ? 0 : coupling(i, j)));
  for (let i = 0; i < size; i++) {
    machine.weights[i * size + i] = -machine.weights.subarray(i * size, (i + 1) * size).reduce((a, b) => a + b) / 2;
  }
  return machine;
}

/** J = −2A and θᵢ = Σⱼ Aᵢⱼ, so that −E is the weight of the edges between the units that are on and those that are off. */
export const maxCutMachine = ({ size, weights: A }: Machine) => balanced(size, (i, j) => -2 * A[i * size + j]);

/** Hebb's rule, J = Σ ξξᵀ/N with ξ = 2s − 1, makes each pattern a valley of the energy while there are few of them. */
export function hopfieldMachine(patterns: States[]): Machine {
  const size = patterns[0].length;
  return balanced(size, (i, j) => patterns.reduce((sum, s) => sum + (s[i] === s[j] ? 1 : -1), 0) / size);
}

const PROBED_STATES = 100;

/** The largest difference in energy among some random states. */
export function startingTemperature(machine: Machine, draw: Draw): number {
  const energies = Array.from({ length: PROBED_STATES }, () => energy(machine, randomStates(machine.size, draw)));
  return Math.max(...energies) - Math.min(...energies);
}

const COLDEST = 0.001;
const SWEEPS_A_LEVEL = 10;

/** T/T₀ after `level` of `levels` levels. */
const COOLINGS = {
  geometric: (level: number, levels: number) => COLDEST ** (level / levels),
  linear: (level: number, levels: number) => 1 - ((1 - COLDEST) * level) / levels,
  inverse: (level: number) => 1 / (1 + level),
  logarithmic: (level: number) => 1 / Math.log2(2 + level),
};

/** T/T₀ at a sweep. It changes every ten sweeps, and no more after `sweeps`. */
export const cooledBy = (cooling: keyof typeof COOLINGS, sweep: number, sweeps: number) =>
  COOLINGS[cooling](Math.floor(Math.min(sweep, sweeps) / SWEEPS_A_LEVEL), sweeps / SWEEPS_A_LEVEL);
