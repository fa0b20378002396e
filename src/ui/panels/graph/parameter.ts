import { binaryStates } from '../../../learning/numbers';
import type { Views } from '../../../models/views';

export type Graph = Views['graph'];

/** A place in Θ = [[W, b], [cᵀ, 0]]. */
export interface Parameter {
  row: number;
  column: number;
}

/** Whether each unit is on. */
export interface States {
  v: number[];
  h: number[];
}

/** Unit 0 is a state's lowest bit. */
export const bitsOf = (state: number, units: number) => Array.from(binaryStates(units, state, 1));
export const indexOf = (bits: number[]) => bits.reduce((index, on, unit) => index + (on << unit), 0);

export const subscript = (index: number) => [...String(index + 1)].map((digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]).join('');

export const valueOf = ({ theta, hidden }: Graph, { row, column }: Parameter) => theta[row * (hidden + 1) + column];

export function nameOf({ visible, hidden }: Graph, { row, column }: Parameter): string {
  if (row === visible) return `c${subscript(column)}`;
  return column === hidden ? `b${subscript(row)}` : `W${subscript(row)},${subscript(column)}`;
}

/** −E(v, h) = bᵀv + cᵀh + vᵀWh, term by term. */
export function energyTerms(graph: Graph, { v, h }: States): number[] {
  const on = (states: number[]) => [...states.keys()].filter((unit) => states[unit]);
  const total = (rows: number[], columns: number[]) =>
    rows.flatMap((row) => columns.map((column) => valueOf(graph, { row, column }))).reduce((a, b) => a + b, 0);
  return [total(on(v), [graph.hidden]), total([graph.visible], on(h)), total(on(v), on(h))];
}
