// What can be known exactly of a machine with few free units, by listing their states.

import { logSumExp } from '../numbers';
import { energy, netInput, type Machine, type States } from './machine';

/** E of every state of the free units, by their index, with the first units clamped to `given`. */
export function energiesOf(machine: Machine, given: ArrayLike<number> = []): Float64Array {
  const s: States = new Uint8Array(machine.size);
  s.set(given);
  const energies = new Float64Array(2 ** (machine.size - given.length));
  energies[0] = energy(machine, s);
  // In Gray-code order each state is one flip from the last, and ΔE = −Δs·net.
  for (let step = 1, index = 0; step < energies.length; step++) {
    const flip = step & -step;
    const unit = given.length + 31 - Math.clz32(flip);
    energies[index ^ flip] = energies[index] + (s[unit] ? 1 : -1) * netInput(machine, s, unit);
    index ^= flip;
    s[unit] ^= 1;
  }
  return energies;
}

/** ln Σ e^−E over the free units, at T = 1. With none clamped it is ln Z. */
export const logPartition = (machine: Machine, given?: ArrayLike<number>) =>
  logSumExp(energiesOf(machine, given).map((E) => -E));

/** P(s) = e^(−E/T) / Z for every state of the free units. */
export function distributionOf(machine: Machine, temperature: number, given?: ArrayLike<number>): Float64Array {
  const exponents = energiesOf(machine, given).map((E) => -E / temperature);
  const logZ = logSumExp(exponents);
  return exponents.map((exponent) => Math.exp(exponent - logZ));
}

/** The mean over `rows` of ln p(the rest of the row | its first `inputs` values). With no inputs that is ln p(v). */
export function* logLikelihoodOf(machine: Machine, rows: States[], inputs: number): Generator<number, number> {
  // Rows of few units recur, and with no inputs they all share ln Z.
  const known = new Map<string, number>();
  function logSum(given: States): number {
    if (!known.has(`${given}`)) known.set(`${given}`, logPartition(machine, given));
    return known.get(`${given}`)!;
  }
  let total = 0;
  for (const [row, v] of rows.entries()) {
    yield row / rows.length;
    total += logSum(v) - logSum(v.subarray(0, inputs));
  }
  return total / rows.length;
}
