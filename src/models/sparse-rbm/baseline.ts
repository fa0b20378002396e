// A plain RBM that learns beside the sparse one, from the same start, batches and random numbers.

import type { State } from '../trainer';

const PREFIX = 'plain_';

export const asBaseline = (state: State): State =>
  Object.fromEntries(Object.entries(state).map(([name, matrix]) => [PREFIX + name, matrix]));

/** Undefined if the run has none. */
export function baselineOf(state: State): State | undefined {
  const own = Object.entries(state).filter(([name]) => name.startsWith(PREFIX));
  return own.length > 0
    ? Object.fromEntries(own.map(([name, matrix]) => [name.slice(PREFIX.length), matrix]))
    : undefined;
}
