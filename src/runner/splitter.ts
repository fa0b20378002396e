import type { Dataset } from '../data/dataset';
import { rowHashes } from '../data/fingerprint';
import { applySplit, FEW_GROUPS, FEWEST_TO_SPLIT, pickRows, rowsBy, usualSplit, type SplitRule } from '../data/split';
import type { Message } from '../locales/message';
import { learntAmong, learntHashes, placesIn, type RowRecord } from './row-record';
import type { SavedRun } from './saved';

/** Held-out figures of fewer subjects than this are mostly luck. */
const FEWEST_TELLING_GROUPS = 3;

/** Splits a run's data, keeps a saved run's rows on the sides that they had, and records the outcome. */
export class Splitter {
  /** A saved run's own rows are back in the order that they had. */
  readonly data: Dataset;
  /** Whether the data is that of the saved run. Undefined without a record to tell by. */
  readonly isOwn?: boolean;
  heldOut: Int32Array = new Int32Array();
  private readonly kept?: RowRecord;
  /** The run was saved before rows were recorded, so its split is drawn again as it was then. */
  private readonly asReleased: boolean;

  constructor(
    private readonly given: Dataset,
    saved?: SavedRun,
  ) {
    this.kept = saved?.rows;
    this.asReleased = saved?.scaling !== undefined && !this.kept;
    const places = this.kept && placesIn(given, this.kept);
    this.isOwn = this.kept && places !== undefined;
    this.data = places?.some((place, row) => place !== row)
      ? { ...given, ...pickRows(given, given.columns, places) }
      : given;
    if (this.asReleased && !given.frame && new Set(given.groups).size < FEW_GROUPS)
      this.data = { ...given, groups: undefined };
  }

  /** `data` has the rows of `this.data`. A set that is complete, or has a test part, is left alone. */
  split(data: Dataset, rows: Int32Array, rule: SplitRule = usualSplit): Dataset {
    if (data.test || data.complete) return data;
    const held = new Set(this.isOwn ? this.kept!.heldOut : this.mindingThePast(rule(data, rows, this.asReleased).test));
    this.heldOut = rows.filter((row) => held.has(row));
    // Too few rows to split stay in their order.
    if (held.size === 0 && data.rows < FEWEST_TO_SPLIT) return data;
    const parts = { train: rows.filter((row) => !held.has(row)), test: this.heldOut };
    const { train, test } = applySplit(data, data.columns, parts);
    return { ...data, ...train, test };
  }

  get record(): RowRecord {
    const { kept, heldOut } = this;
    const hashes = rowHashes(this.data);
    if (!kept || this.isOwn) return { hashes, heldOut, earlier: kept?.earlier ?? new Int32Array() };
    const present = new Set(hashes);
    return { hashes, heldOut, earlier: Int32Array.from(learntHashes(kept).filter((hash) => !present.has(hash))) };
  }

  /** What the reader of the held-out figures should know of the subjects behind them. */
  get notes(): Message[] {
    const { groups, frame } = this.asReleased ? this.given : this.data;
    if (!groups || frame || this.heldOut.length === 0) return [];
    const held = new Set(this.heldOut.map((row) => groups[row]));
    if (groups.filter((group) => held.has(group)).length > this.heldOut.length) return [{ key: 'figures.bothSides' }];
    const values = { heldOut: held.size, groups: new Set(groups).size };
    return held.size < FEWEST_TELLING_GROUPS ? [{ key: 'figures.fewGroups', values }] : [];
  }

  /** On data that a saved run has partly met, as when rows were added: no subject of those changes sides. */
  private mindingThePast(drawn: Int32Array): Iterable<number> {
    const { kept, data } = this;
    const learnt = kept && learntAmong(data, learntHashes(kept));
    if (!learnt?.size) return drawn;
    const [hashes, isDrawn] = [rowHashes(data), new Set(drawn)];
    const wasHeld = new Set(kept!.heldOut.map((row) => kept!.hashes[row]));
    return rowsBy(data.groups ?? [...hashes.keys()], hashes.keys())
      .filter((rows) => !rows.some((row) => learnt.has(row)))
      .filter((rows) => rows.some((row) => isDrawn.has(row) || wasHeld.has(hashes[row])))
      .flat();
  }
}
