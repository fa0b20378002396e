import { formatNumber } from '../../locales/format';
import type { Message } from '../../locales/message';
import type { Curve, Curves, Views } from '../../models/views';

export interface Hint {
  name: 'rateHigh' | 'rateLow' | 'dead' | 'stuck' | 'overfitting';
  values: Message['values'];
}

/** A change of a unit's input by this much moves its probability from 0.5 to 0.73. */
const LARGEST_STEP = 1;
/** With inputs that differ less than this between examples, the units have learnt next to nothing. */
const LEAST_SPREAD = 0.3;
const LEAST_STEP = 0.003;
/** Beyond such inputs the steps are small because the curve is flat, whatever the rate. */
const LARGEST_FRESH_INPUT = 2;
/** Every run starts slowly, as its weights start near zero. */
const PATIENCE = 500;
/** Once this share of the first error has gone, small steps mean that the run has settled. */
const LEAST_PROGRESS = 0.25;
const MOST_IDLE_SHARE = 0.1;
/** Held-out error over training error: now, and as a multiple of what it was before any training. */
const LARGEST_ERROR_RATIO = 1.5;
/** Errors that are both next to nothing can have any ratio: the gap counts from this share of the first error. */
const LEAST_GAP = 0.05;

/** The last point that is not after `update`, as a run may have been rewound. */
function lately(curve: Curve | undefined, update: number): number {
  return curve?.values.findLast((_, i) => curve.updates[i] <= update) ?? NaN;
}

/** What is amiss, the most pressing first. `update` counts the run's updates and `inStage` the stage's. */
export function diagnose(health: Views['health'], curves: Curves, update: number, inStage: number): Hint[] {
  const { units, dead, stuck, size, step, spread, schedule } = health;
  const parts = [curves.reconstructionError, curves.trainReconstructionError];
  const [error, trainError] = parts.map((curve) => lately(curve, update));
  const [first, trainFirst] = parts.map((curve) => curve?.values[0] ?? NaN);
  const ratio = error / trainError;
  const values = { units, dead, stuck, step: formatNumber(step, 2), ratio: formatNumber(ratio, 2) };
  const settled = inStage >= PATIENCE;
  const moved = spread >= LEAST_SPREAD;
  const fresh = !moved && size < LARGEST_FRESH_INPUT;
  const found: Record<Hint['name'], boolean> = {
    rateHigh: inStage > 0 && step > LARGEST_STEP,
    rateLow: settled && fresh && step < LEAST_STEP * schedule && error > (1 - LEAST_PROGRESS) * first,
    // Rectified units start near zero, which is not death.
    dead: dead > MOST_IDLE_SHARE * units && !fresh,
    stuck: stuck > MOST_IDLE_SHARE * units,
    overfitting:
      settled &&
      ratio > LARGEST_ERROR_RATIO * Math.max(first / trainFirst, 1) &&
      error - trainError > LEAST_GAP * first,
  };
  return (Object.keys(found) as Hint['name'][]).filter((name) => found[name]).map((name) => ({ name, values }));
}
