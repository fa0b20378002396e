import { area as areaShape, line, range } from 'd3';
import type { PlotArea } from './axis';

export interface Series {
  name: string;
  /** Ascending. */
  x: ArrayLike<number>;
  /** NaN leaves a gap. */
  y: ArrayLike<number>;
  /** The points at which the curve starts anew, as they measure something else than those before. */
  breaks?: number[];
  colour?: string;
  dashed?: boolean;
  /** Left out of the legend, where another series of its colour stands for it. */
  unlisted?: boolean;
  band?: { low: ArrayLike<number>; high: ArrayLike<number> };
}

/** Few enough points to show each, which a curve of one point needs to be seen at all. */
const FEW_POINTS = 12;

/** SVG paths for a series: its curve, its band, and dots where a curve would show little or nothing. */
export function seriesPaths({ x, y, band, breaks = [] }: Series, area: PlotArea) {
  const points = range(Math.min(x.length, y.length));
  // No point is number −1, so it leaves a gap.
  const indices = points.flatMap((i) => (breaks.includes(i) ? [-1, i] : i));
  const place = (values: ArrayLike<number>, scale: (value: number) => number) => points.map((i) => scale(values[i]));
  const xs = place(x, area.x);
  const ys = place(y, area.y);
  const drawn = (i: number) => Number.isFinite(xs[i] + ys[i]);
  const curve = line<number>(
    (i) => xs[i],
    (i) => ys[i],
  )
    .defined(drawn)
    .digits(1)(indices);
  const dots = indices
    .filter((i, at) => drawn(i) && (points.length <= FEW_POINTS || !(drawn(indices[at - 1]) || drawn(indices[at + 1]))))
    .map((i) => `M${xs[i]} ${ys[i]}h0`)
    .join('');
  if (!band) return { curve: curve ?? '', dots };
  const lows = place(band.low, area.y);
  const highs = place(band.high, area.y);
  const shape = areaShape<number>(
    (i) => xs[i],
    (i) => lows[i],
    (i) => highs[i],
  )
    .defined((i) => Number.isFinite(xs[i] + lows[i] + highs[i]))
    .digits(1);
  return { curve: curve ?? '', dots, band: shape(indices) ?? '' };
}
