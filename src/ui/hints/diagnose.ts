import { formatNumber } from '../../locales/format';
import type { Message } from '../../locales/message';
import type { Curve, Curves, Views } from '../../models/views';

export interface Hint {
  name: 'rateHigh' | 'collapsed' | 'rateLow' | 'dead' | 'stuck' | 'overfitting';
  values: Message['values'];
}

/** A change of a unit's input by this much moves its probability from 0.5 to 0.73. */
const LARGEST_STEP = 1;
/** With inputs that differ less than this between examples, the units have learnt next to nothing. */
const LEAST_SPREAD = 0.3;
const LEAST_STEP = 0.003;
/** Every run starts slowly, as its weights start near zero. */
const PATIENCE = 500;
const MOST_IDLE_SHARE = 0.1;
/** The share of the first error that has gone. */
const LEAST_PROGRESS = 0.1;
/** Held-out error over training error. */
const LARGEST_ERROR_RATIO = 1.5;

/** The last point that is not after `update`, as a run may have been rewound. */
function lately(curve: Curve | undefined, update: number): number {
  return curve?.values.findLast((_, i) => curve.updates[i] <= update) ?? NaN;
}

/** What is amiss, the most pressing first. `update` counts the run's updates and `inStage` the stage's. */
export function diagnose(health: Views['health'], curves: Curves, update: number, inStage: number): Hint[] {
  const { units, dead, stuck, step, spread } = health;
  const error = lately(curves.reconstructionError, update);
  const progress = 1 - error / (curves.reconstructionError?.values[0] ?? NaN);
  const ratio = error / lately(curves.trainReconstructionError, update);
  const values = { units, dead, stuck, step: formatNumber(step, 2), ratio: formatNumber(ratio, 2) };
  const settled = inStage >= PATIENCE;
  // Rectified units start near zero, which is not death.
  const moved = spread >= LEAST_SPREAD;
  const found: Record<Hint['name'], boolean> = {
    rateHigh: inStage > 0 && step > LARGEST_STEP,
    collapsed: moved && dead + stuck > units / 2 && progress < LEAST_PROGRESS,
    rateLow: settled && step < LEAST_STEP && !moved,
    dead: dead > MOST_IDLE_SHARE * units && moved,
    stuck: stuck > MOST_IDLE_SHARE * units && moved,
    overfitting: settled && ratio > LARGEST_ERROR_RATIO,
  };
  return (Object.keys(found) as Hint['name'][]).filter((name) => found[name]).map((name) => ({ name, values }));
}
