import type { Layout } from '../data/align';
import type { Scaling } from '../data/scaling';
import type { StoredMatrix } from '../kernels/matrix';
import { largestMagnitude } from '../learning/numbers';
import type { Settings } from '../models/options';
import { isLayer, type Fitted } from '../models/trainer';
import type { Curves } from '../models/views';

export interface Checkpoint {
  update: number;
  /** Spent on training alone. */
  seconds: number;
  state: Record<string, StoredMatrix>;
}

/** One value of the state, set by hand. */
export interface Edit {
  name: string;
  row: number;
  column: number;
  value: number;
}

/** What the user did before an update. The first, at update 0, holds every setting; later ones, those that changed. */
export interface Change {
  update: number;
  settings: Settings;
  /** All that the user had chosen by then, as the URL shows it. */
  chosen: Settings;
  edit?: Edit;
}

/** All that a run needs to go on exactly, given its data. */
export interface SavedRun {
  model: string;
  /** A built-in set's id, or an import's name. Absent, as the scaling is, when the file held weights alone. */
  data?: string;
  layout: Layout;
  scaling?: Scaling;
  fitted?: Fitted;
  changes: Change[];
  checkpoint: Checkpoint;
  curves: Curves;
}

/** Far beyond any useful weight, and far enough below overflow that its square is finite. */
const LARGEST_SANE_WEIGHT = 1e6;

export function isSane({ state }: Checkpoint): boolean {
  return Object.entries(state).every(
    ([name, { values }]) => largestMagnitude(values) < (isLayer(name) ? LARGEST_SANE_WEIGHT : Infinity),
  );
}

export function settingsAt(changes: Change[], update: number): Pick<Change, 'settings' | 'chosen'> {
  const past = changes.filter((change) => change.update <= update);
  return { settings: Object.assign({}, ...past.map(({ settings }) => settings)), chosen: past[past.length - 1].chosen };
}
