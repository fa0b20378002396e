import type { Metrics } from '../models/trainer';
import type { Curve, Curves } from '../models/views';

const MOST_POINTS = 300;

export interface Position {
  update: number;
  examples: number;
  seconds: number;
}

/** Drops the inner points that stand closest to their neighbours, so that those left stay evenly spread. */
export function thin<Point extends { update: number }>(points: Point[], most: number): void {
  while (points.length > Math.max(most, 2)) {
    const gap = (i: number) => points[i + 1].update - points[i - 1].update;
    let closest = 1;
    for (let i = 2; i < points.length - 1; i++) if (gap(i) <= gap(closest)) closest = i;
    points.splice(closest, 1);
  }
}

/** The measured course of a run, bounded in size. */
export class History {
  private cached?: Curves;
  private readonly points = new Map<string, (Position & { value: number })[]>();

  constructor(curves: Curves = {}) {
    for (const [name, curve] of Object.entries(curves) as [string, Curve][]) {
      const point = (value: number, i: number) => ({
        value,
        update: curve.updates[i],
        examples: curve.examples[i],
        seconds: curve.seconds[i],
      });
      this.points.set(name, Array.from(curve.values, point));
    }
  }

  /** A run that is played again keeps the points that it has. */
  record({ update, examples, seconds }: Position, metrics: Metrics): void {
    for (const [name, value] of Object.entries(metrics)) {
      const known = this.points.get(name) ?? [];
      if (known.some((point) => point.update > update)) continue;
      const points = known.filter((point) => point.update < update);
      points.push({ update, examples, seconds, value });
      thin(points, MOST_POINTS);
      this.points.set(name, points);
      this.cached = undefined;
    }
  }

  dropAfter(update: number): void {
    for (const [name, points] of this.points)
      this.points.set(
        name,
        points.filter((point) => point.update <= update),
      );
    this.cached = undefined;
  }

  /** The same object until something changes. */
  get curves(): Curves {
    const curveOf = (points: (Position & { value: number })[]): Curve => {
      const field = (name: keyof (typeof points)[0]) => new Float64Array(points.map((point) => point[name]));
      return {
        updates: field('update'),
        examples: field('examples'),
        seconds: field('seconds'),
        values: field('value'),
      };
    };
    return (this.cached ??= Object.fromEntries([...this.points].map(([name, points]) => [name, curveOf(points)])));
  }
}
