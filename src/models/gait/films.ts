import type { Dataset, Examples } from '../../data/dataset';
import { rangeOf } from '../../data/scaling';
import type { Film } from '../../methods/gait/background';
import type { GaitSettings } from './options';

/** How far along the pipeline the data already is. */
export type Input = Exclude<GaitSettings['input'], 'auto'>;

export interface Walk {
  film: Film;
  label?: number;
  /** Several ready-made energy images may come from one walk. */
  group: number;
}

/** From 0 to 255, whatever the range was. A missing value is black. */
function greyLevels(values: Examples['values']): Uint8Array {
  const { max, twoValued } = rangeOf(values);
  if (values instanceof Uint8Array && (max === 255 || !twoValued)) return values;
  const gain = max <= 1 || max > 255 || twoValued ? 255 / max : 1;
  const levels = new Uint8ClampedArray(values.length);
  for (let i = 0; i < values.length; i++) levels[i] = gain * values[i];
  return new Uint8Array(levels.buffer);
}

/** Pictures that say nothing of their sequence are one walk for each class. */
export function walksOf(data: Dataset, { rows, values, labels, groups }: Examples, input: Input): Walk[] {
  const { height, width } = data.frame ?? data.image!;
  const pixels = greyLevels(values);
  const framesInRow = data.columns / (height * width);
  const sequenceOf = (row: number) =>
    groups?.[row] ?? (framesInRow > 1 || input === 'energy' ? row : (labels?.[row] ?? 0));
  const walks: Walk[] = [];
  for (let first = 0, end = 1; first < rows; end++) {
    if (end < rows && input !== 'energy' && sequenceOf(end) === sequenceOf(first)) continue;
    const frames = (end - first) * framesInRow;
    const film = { height, width, frames, pixels: pixels.subarray(first * data.columns, end * data.columns) };
    walks.push({ film, label: labels?.[first], group: sequenceOf(first) });
    first = end;
  }
  return walks;
}

const SAMPLED_PIXELS = 100_000;

export function guessInput(data: Dataset): Input {
  const { height, width } = data.frame ?? data.image!;
  const pixels = greyLevels(data.values);
  const share = (test: (level: number) => boolean) => {
    const count = Math.min(SAMPLED_PIXELS, pixels.length);
    let found = 0;
    for (let i = 0; i < count; i++) if (test(pixels[(i * 1_000_003) % pixels.length])) found++;
    return found / count;
  };
  // Resizing greys the edge of a silhouette, and averaging greys much more of it.
  const [dark, light] = [share((level) => level < 8), share((level) => level > 247)];
  if (dark < 0.4 && dark + light < 0.9) return 'frames';
  if (light < 2 * (1 - dark - light) && dark + light < 0.97) return 'energy';
  if (!data.frame && !rangeOf(data.values).twoValued) return 'energy';
  // A silhouette that has been cut out already reaches from the top of its frame to the foot.
  const filledRows = Array.from({ length: height }, (_, y) =>
    pixels.subarray(y * width, (y + 1) * width).some((level) => level > 127),
  );
  return filledRows.filter(Boolean).length >= 0.9 * height ? 'aligned' : 'silhouettes';
}
