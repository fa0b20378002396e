import { mean } from '../../learning/numbers';
import type { Mask } from './masks';

const FEWEST_FRAMES_APART = 6;

/** The mean over 3 frames. */
export const smoothed = (curve: Float32Array) => curve.map((_, t) => mean(curve.subarray(Math.max(t - 1, 0), t + 2)));

/** A silhouette is largest when the legs are furthest apart. Of two peaks that are too near, the higher stays. */
export function peaksOf(curve: Float32Array): number[] {
  const level = mean(curve);
  const summits = [...curve.keys()].filter(
    (t) => curve[t] > level && curve[t] > curve[t - 1] && curve[t] >= curve[t + 1],
  );
  const peaks: number[] = [];
  for (const t of summits.sort((a, b) => curve[b] - curve[a])) {
    if (peaks.every((peak) => Math.abs(peak - t) >= FEWEST_FRAMES_APART)) peaks.push(t);
  }
  return peaks.sort((a, b) => a - b);
}

export type Period = [first: number, end: number];

/** From each peak to the one `steps` further on. A film too short to show a whole period is taken as one. */
export function periodsOf(peaks: number[], frames: number, steps: number): Period[] {
  const periods: Period[] = [];
  for (let i = 0; i + steps < peaks.length; i += steps) periods.push([peaks[i], peaks[i + steps]]);
  return periods.length > 0 && frames > 2 * FEWEST_FRAMES_APART ? periods : [[0, frames]];
}

/** G(x, y) = (1/K) Σₖ Bₖ(x, y), where a full pixel of B is `full`. */
export function energyImage(silhouettes: Mask[], full = 1): Float32Array {
  const sums = new Float32Array(silhouettes[0].length);
  for (const silhouette of silhouettes) for (let i = 0; i < sums.length; i++) sums[i] += silhouette[i];
  return sums.map((total) => total / (full * silhouettes.length));
}
