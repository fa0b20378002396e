// The still background behind a walker, as a mixture of Gaussians for each pixel (Stauffer and Grimson).

import type { ImageShape } from '../../data/dataset';

/** Grey frames from 0 to 255, one after another. */
export interface Film extends ImageShape {
  frames: number;
  pixels: Uint8Array;
}

export const frameOf = ({ height, width, pixels }: Film, frame: number) =>
  pixels.subarray(frame * height * width, (frame + 1) * height * width);

export interface Gaussian {
  weight: number;
  mean: number;
  variance: number;
}

const RATE = 0.01;
const MATCH_DEVIATIONS = 2.5;
const LEAST_VARIANCE = 4 ** 2;
const FRESH = { weight: 0.05, variance: 30 ** 2 };

/** π/s, squared, which ranks alike. */
const steadiness = ({ weight, variance }: Gaussian) => (weight * weight) / variance;

function update(mixture: Gaussian[], x: number, rate: number): void {
  let matched = -1;
  for (let k = 0; k < mixture.length; k++) {
    const gaussian = mixture[k];
    const gap = x - gaussian.mean;
    gaussian.weight *= 1 - rate;
    if (matched >= 0 || gap * gap >= MATCH_DEVIATIONS ** 2 * gaussian.variance) continue;
    matched = k;
    gaussian.weight += rate;
    gaussian.mean += rate * gap;
    gaussian.variance = Math.max(gaussian.variance + rate * (gap * gap - gaussian.variance), LEAST_VARIANCE);
  }
  if (matched < 0) {
    matched = Math.min(mixture.length, 2);
    mixture[matched] = { weight: Math.max(FRESH.weight, rate), mean: x, variance: FRESH.variance };
    const total = mixture.reduce((sum, { weight }) => sum + weight, 0);
    for (const gaussian of mixture) gaussian.weight /= total;
  }
  // Only the one that changed can be out of rank.
  const moved = mixture[matched];
  let k = matched;
  for (; k > 0 && steadiness(moved) > steadiness(mixture[k - 1]); k--) mixture[k] = mixture[k - 1];
  for (; k + 1 < mixture.length && steadiness(moved) < steadiness(mixture[k + 1]); k++) mixture[k] = mixture[k + 1];
  mixture[k] = moved;
}

/**
 * Up to three Gaussians for one pixel, ranked by π/s. The rate is 1/t until that falls to α, or a walker in the first
 * frame would still be part of the background a hundred frames later.
 */
export function mixtureAt({ height, width, frames, pixels }: Film, pixel: number): Gaussian[] {
  const mixture: Gaussian[] = [];
  for (let t = 0; t < frames; t++) update(mixture, pixels[t * height * width + pixel], Math.max(1 / (t + 1), RATE));
  return mixture;
}

/** The mean of each pixel's first Gaussian, once the whole film has been seen. */
export const backgroundOf = (film: Film) =>
  new Uint8Array(film.height * film.width).map((_, pixel) => Math.round(mixtureAt(film, pixel)[0].mean));
