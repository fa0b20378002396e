// The general Boltzmann machine: any unit may be coupled to any other, so they are updated one at a time.
// E(s) = −½ sᵀJs − θᵀs and P(s) ∝ e^(−E/T), for s in {0, 1}ᴺ.

import { uniform } from '../../kernels/random';
import { sigmoid } from '../numbers';

export interface Machine {
  size: number;
  /** J, which is symmetric, with θ in place of its empty diagonal [size, size]. */
  weights: Float32Array;
}

export type States = Uint8Array;

/** A fresh uniform number at each call. */
export type Draw = () => number;

export function drawsFrom(key: number): Draw {
  let index = 0;
  return () => uniform(key, index++);
}

/** `weight` is asked for i ≤ j: it gives Jᵢⱼ, or θᵢ where i = j. */
export function machineOf(size: number, weight: (i: number, j: number) => number): Machine {
  const weights = new Float32Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = i; j < size; j++) weights[i * size + j] = weights[j * size + i] = weight(i, j);
  }
  return { size, weights };
}

export const randomStates = (size: number, draw: Draw): States => new Uint8Array(size).map(() => Number(draw() < 0.5));

/** netᵢ = θᵢ + Σⱼ Jᵢⱼsⱼ */
export function netInput({ size, weights }: Machine, s: ArrayLike<number>, i: number): number {
  let net = weights[i * size + i] * (1 - s[i]);
  for (let j = 0; j < size; j++) net += weights[i * size + j] * s[j];
  return net;
}

export function energy({ size, weights }: Machine, s: States): number {
  let total = 0;
  for (let i = 0; i < size; i++) {
    if (s[i]) for (let j = i; j < size; j++) total -= weights[i * size + j] * s[j];
  }
  return total;
}

export type Rule = 'gibbs' | 'metropolis';

/**
 * The chance that a unit in `state` is on after its update. Gibbs: σ(net/T). Metropolis: it flips with chance
 * min(1, e^(−ΔE/T)), where ΔE = −Δs·net. At T = 0 both follow the sign of net, and a tie changes nothing.
 */
export function chanceOn(rule: Rule, net: number, temperature: number, state: number): number {
  if (temperature === 0) return net === 0 ? state : Number(net > 0);
  if (rule === 'gibbs') return sigmoid(net / temperature);
  return state ? 1 - Math.min(1, Math.exp(-net / temperature)) : Math.min(1, Math.exp(net / temperature));
}

export interface Dynamics {
  rule: Rule;
  temperature: number;
  draw: Draw;
  /** How many of the first units are held still. */
  clamped?: number;
}

export interface UnitUpdate {
  unit: number;
  net: number;
  chance: number;
  drew: number;
  before: number;
  after: number;
}

/** Updates one free unit of `s`, chosen at random, in place. */
export function updateUnit(
  machine: Machine,
  s: States,
  { rule, temperature, draw, clamped = 0 }: Dynamics,
): UnitUpdate {
  const unit = clamped + Math.floor(draw() * (machine.size - clamped));
  const net = netInput(machine, s, unit);
  const before = s[unit];
  const chance = chanceOn(rule, net, temperature, before);
  const drew = draw();
  s[unit] = Number(drew < chance);
  return { unit, net, chance, drew, before, after: s[unit] };
}

/** As many updates as there are free units. */
export function sweep(machine: Machine, s: States, dynamics: Dynamics): void {
  for (let left = machine.size - (dynamics.clamped ?? 0); left > 0; left--) updateUnit(machine, s, dynamics);
}
