// Which rows a run has learnt from, so that they are never scored as held-out ones.

import type { Examples } from '../data/dataset';
import { rowHashes } from '../data/fingerprint';
import { rowsBy } from '../data/split';

export interface RowRecord {
  /** Of each row of the data, in order, without a test part of its own. */
  hashes: Int32Array;
  /** The rows among those that were held out. */
  heldOut: Int32Array;
  /** The hashes of rows of other data that it learnt from before it was resumed. */
  earlier: Int32Array;
}

/** Where each recorded row is in `data`, if that holds just those rows, in whatever order. */
export function placesIn(data: Examples, { hashes }: RowRecord): Int32Array | undefined {
  if (data.rows !== hashes.length) return undefined;
  const given = rowHashes(data);
  const copies = new Map(rowsBy(given, given.keys()).map((rows) => [given[rows[0]], rows.reverse()]));
  const places = hashes.map((hash) => copies.get(hash)?.pop() ?? -1);
  return places.includes(-1) ? undefined : places;
}

export function learntHashes({ hashes, heldOut, earlier }: RowRecord): number[] {
  const held = new Set(heldOut);
  return [...hashes.filter((_, row) => !held.has(row)), ...earlier];
}

/** The share of other data that may equal learnt rows by chance, and how much each share of repeats among those adds. */
const CHANCE = { share: 0.1, perRepeat: 3 };

/**
 * The rows of `data` that were learnt from, with their subjects' others. Rows of few values recur by chance, and leaving those out would skew a
 * figure, so none count unless there are far more of them than the learnt rows' own repeats account for.
 */
export function learntAmong(data: Examples, learnt: number[]): Set<number> {
  const copies = new Map<number, number>();
  for (const hash of learnt) copies.set(hash, (copies.get(hash) ?? 0) + 1);
  const repeats = learnt.filter((hash) => copies.get(hash)! > 1).length / learnt.length;
  const hashes = rowHashes(data);
  const found = [...hashes.keys()].filter((row) => copies.has(hashes[row]));
  if (!(found.length / data.rows > CHANCE.share + CHANCE.perRepeat * repeats)) return new Set();
  const subjectOf = (row: number) => data.groups?.[row] ?? row;
  const met = new Set(found.map(subjectOf));
  return new Set([...hashes.keys()].filter((row) => met.has(subjectOf(row))));
}
