import { largestMagnitude } from '../learning/numbers';
import type { Counts, Scale } from './views';

/** The next of 1, 1.5, 2, 3, 5, 7.5 times a power of ten, so that a legend holds still while values creep. */
export function niceCeiling(value: number): number {
  if (!(value > 0 && value < Infinity)) return 1;
  const power = 10 ** Math.floor(Math.log10(value));
  return Number((([1, 1.5, 2, 3, 5, 7.5].find((step) => step * power >= value) ?? 10) * power).toPrecision(2));
}

export const signedScale = (...arrays: Float32Array[]) => ({
  diverging: niceCeiling(Math.max(...arrays.map(largestMagnitude))),
});

/** Of what Gaussian units take and give. */
export const STANDARD_SCALE: Scale = { diverging: 3, standardised: true };

/** Grey unless a value is past 1, as those of rectified units may be. */
export const unitScale = (values: Float32Array): Scale => (largestMagnitude(values) > 1 ? signedScale(values) : 'grey');

/** The share of weights that a scale spans. The few beyond it take its end colours, so that the rest can be seen. */
const SPANNED = 0.99;
const MOST_SAMPLED = 1500;

export function weightScale(weights: Float32Array): Scale {
  // An irrational stride falls in step with no picture's width.
  const count = Math.min(weights.length, MOST_SAMPLED);
  const place = (i: number) => (count < weights.length ? Math.floor(((i * Math.SQRT2) % 1) * weights.length) : i);
  const sizes = new Float32Array(count).map((_, i) => Math.abs(weights[place(i)])).sort();
  return { diverging: niceCeiling(sizes[Math.floor(SPANNED * count)]) };
}

const BINS = 41;

/** Centred on zero. */
export function histogram(values: Float32Array): Counts {
  const limit = signedScale(values).diverging;
  const counts = new Uint32Array(BINS);
  const perUnit = BINS / (2 * limit);
  for (let i = 0; i < values.length; i++) counts[Math.min(((values[i] + limit) * perUnit) | 0, BINS - 1)]++;
  return { counts, range: [-limit, limit] };
}
