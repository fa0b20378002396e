import { extent, mean } from 'd3';
import { rankMetrics } from '../../../models/metrics';
import type { Settings } from '../../../models/options';
import { linkTo, mainRun, visit } from '../../../state/address';
import { readLink, writeLink } from '../../../state/link';
import type { Sweep, SweepRun } from '../../../state/sweep';

/** The runs of one combination of values. */
export interface Cell {
  settings: Settings;
  /** A run for each seed. */
  runs: SweepRun[];
  /** Over the seeds that have finished; NaN before the first has. */
  mean: number;
  low: number;
  high: number;
}

export interface Shown {
  sweep: Sweep;
  metric: string;
  cells: Cell[];
}

export function summarise({ plan, runs }: Sweep, metric: string): Cell[] {
  return plan.cells.map((settings, cell) => {
    const own = Array.from({ length: plan.seeds }, (_, repeat) => runs[repeat * plan.cells.length + cell]);
    const values = own.map(({ outcome }) => outcome?.metrics[metric]);
    const [low = NaN, high = NaN] = extent(values, (value) => value);
    return { settings, runs: own, mean: mean(values) ?? NaN, low, high };
  });
}

/** Best first, but those that some run lacks, as an exact likelihood may, come last. */
export function metricsOf({ runs }: Sweep): string[] {
  const measured = runs
    .map((run) => Object.keys((run.outcome ?? run).metrics ?? {}))
    .filter((names) => names.length > 0);
  const lacking = (name: string) => Number(measured.some((names) => !names.includes(name)));
  return rankMetrics(measured.flat()).sort((a, b) => lacking(a) - lacking(b));
}

/** The run is made again, flat out, which gives it the curves and the timeline that a sweep does not keep. */
export async function openInLab({ base }: Pick<Sweep, 'base'>, chosen: Settings): Promise<void> {
  const link = readLink(linkTo(undefined, { ...base, chosen })!);
  if (await visit(writeLink({ ...link, pace: 'max' }))) await mainRun.play();
}
