// One walk, from its frames to its energy images. The panels show these very steps.

import type { ImageShape } from '../../data/dataset';
import { sum } from '../../learning/numbers';
import { backgroundOf, frameOf, type Film } from '../../methods/gait/background';
import { foreground, largestBody, opening, type Body } from '../../methods/gait/masks';
import { normalise } from '../../methods/gait/normalise';
import { energyImage, peaksOf, periodsOf, smoothed } from '../../methods/gait/period';
import type { Input } from './films';
import type { GaitSettings } from './options';

export type PipelineSettings = Pick<GaitSettings, 'threshold' | 'side' | 'period'> & { input: Input };

const isCutOut = (input: Input) => input === 'aligned' || input === 'energy';

export const energyShape = ({ height, width }: ImageShape, { input, side }: PipelineSettings): ImageShape =>
  isCutOut(input) ? { height, width } : { height: side, width: side };

/** A silhouette's background is black, and its threshold is half-way to white. */
export function segment(film: Film, frame: number, background: Uint8Array, { input, threshold }: PipelineSettings) {
  const moving = foreground(frameOf(film, frame), background, input === 'frames' ? threshold : 127);
  const opened = opening(moving, film);
  return { moving, opened, body: largestBody(opened, film) };
}

/** Of the tallest. Anything shorter is noise in a frame with nobody in it. */
const LEAST_HEIGHT = 0.6;

/** The frames in which the walker is whole: not yet cut by the side of the picture, if there are any such. */
function wholeFrames(bodies: (Body | undefined)[], { width }: Film): number[] {
  const tallest = bodies.reduce((most, body) => Math.max(most, body?.height ?? 0), 0);
  const present = [...bodies.keys()].filter((t) => bodies[t] && bodies[t].height >= LEAST_HEIGHT * tallest);
  const inside = present.filter((t) => bodies[t]!.left > 0 && bodies[t]!.left + bodies[t]!.width < width);
  return inside.length > 0 ? inside : present;
}

function silhouettesOf(film: Film, settings: PipelineSettings) {
  const all = Array.from({ length: film.frames }, (_, t) => t);
  if (isCutOut(settings.input)) return { kept: all, silhouettes: all.map((t) => frameOf(film, t)), full: 255 };
  const background = settings.input === 'frames' ? backgroundOf(film) : new Uint8Array(film.height * film.width);
  const bodies = all.map((t) => segment(film, t, background, settings).body);
  const kept = wholeFrames(bodies, film);
  const [first, last] = [bodies[kept[0]], bodies[kept[kept.length - 1]]];
  const walksLeft = first && last && last.left + last.width < first.left;
  return { background, kept, silhouettes: kept.map((t) => normalise(bodies[t]!, settings.side, walksLeft)), full: 1 };
}

/** `kept` lists the frames that gave a silhouette; `peaks` and `periods` count in silhouettes. */
export function followWalk(film: Film, settings: PipelineSettings) {
  const found = silhouettesOf(film, settings);
  const { silhouettes, full } = found;
  const areas = smoothed(Float32Array.from(silhouettes, (silhouette) => sum(silhouette) / full));
  const peaks = peaksOf(areas);
  const periods =
    silhouettes.length > 0 ? periodsOf(peaks, silhouettes.length, settings.period === 'step' ? 1 : 2) : [];
  const energies = periods.map(([first, end]) => energyImage(silhouettes.slice(first, end), full));
  return { ...found, areas, peaks, periods, energies };
}
