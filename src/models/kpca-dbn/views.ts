import { pickRows } from '../../data/split';
import { columnOf, largestMagnitude } from '../../learning/numbers';
import { row } from '../../methods/dense';
import { centreKernel, kernelMatrix } from '../../methods/kpca';
import { OUTLIER_DEVIATIONS } from '../../methods/smoothing';
import type { ViewMakers } from '../trainer';
import type { Pipeline } from './pipeline';

declare module '../views' {
  interface ViewTable {
    /** A stretch of one column of the training part. Points beyond `bounds` are outliers. */
    smoothing: {
      request: { channel: number; first: number; count: number };
      view: {
        channel: number;
        rows: Float64Array;
        read: Float32Array;
        smoothed: Float32Array;
        bounds: number[];
        length: number;
      };
    };
    /** The first columns: each one's range, and how its scaled values spread over 0–1. */
    ranges: { request: object; view: { low: number; high: number; counts: Float32Array }[] };
    /** K̃ among some training rows, sorted by class. */
    kernelMatrix: { request: object; view: { size: number; values: Float64Array; limit: number } };
    contribution: { request: object; view: { shares: Float32Array; kept: number } };
    /** Some training rows on two components. */
    kernelProjection: {
      request: { across: number; up: number };
      view: { axes: number[]; points: Float32Array; labels?: Int32Array };
    };
  }
}

const BINS = 32;
const MOST_CHANNELS = 64;
const KERNEL_ROWS = 120;
const MOST_POINTS = 1200;

/** Evenly spaced, so that a table sorted by class shows every class. */
function spaced(rows: number, most: number): number[] {
  const count = Math.min(rows, most);
  return Array.from({ length: count }, (_, i) => Math.floor((i * rows) / count));
}

/** Nothing here changes as the network trains, so what takes any work is worked out once. */
export function pipelineViews({ data, fitted, stages: { read, smoothed, scaled, kernel } }: Pipeline): ViewMakers {
  const { columns } = read;
  const [mean, deviation] = [row(fitted.spread, 0), row(fitted.spread, 1)];

  const [lows, widths] = [row(fitted.ranges, 0), row(fitted.ranges, 1)];
  const ranges = Array.from(lows.subarray(0, MOST_CHANNELS), (low, column) => {
    const counts = new Float32Array(BINS);
    for (let at = column; at < scaled.values.length; at += columns)
      counts[Math.min(Math.floor(scaled.values[at] * BINS), BINS - 1)]++;
    return { low, high: low + widths[column], counts };
  });

  const byClass = spaced(scaled.rows, KERNEL_ROWS).sort(
    (a, b) => (scaled.labels?.[a] ?? 0) - (scaled.labels?.[b] ?? 0),
  );
  const sample = { ...pickRows(scaled, columns, byClass), columns };
  const matrix = kernelMatrix(kernel, sample, sample);
  centreKernel(matrix);

  const shown = pickRows(data, data.columns, spaced(data.rows, MOST_POINTS));

  return {
    async smoothing(_, request) {
      const channel = Math.min(request.channel, columns - 1);
      const count = Math.min(request.count, read.rows);
      const first = Math.min(request.first, read.rows - count);
      const stretch = (values: Float32Array | Uint8Array) =>
        columnOf(new Float32Array(values.subarray(first * columns, (first + count) * columns)), columns, channel);
      return {
        channel,
        rows: Float64Array.from({ length: count }, (_, i) => first + i + 1),
        read: stretch(read.values),
        smoothed: stretch(smoothed),
        bounds: [-1, 1].map((side) => mean[channel] + side * OUTLIER_DEVIATIONS * deviation[channel]),
        length: read.rows,
      };
    },
    ranges: async () => ranges,
    kernelMatrix: async () => ({ size: matrix.rows, values: matrix.values, limit: largestMagnitude(matrix.values) }),
    contribution: async () => ({ shares: fitted.shares.values, kept: data.columns }),
    async kernelProjection(_, { across, up }) {
      const axes = [across, up].map((axis) => Math.min(axis, data.columns - 1));
      const points = new Float32Array(2 * shown.rows).map(
        (_, at) => shown.values[(at >> 1) * data.columns + axes[at % 2]],
      );
      return { axes, points, labels: shown.labels };
    },
  };
}
