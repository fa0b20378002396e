import { say } from '../locales/i18n';
import type { Message } from '../locales/message';
import type { Settings } from '../models/options';
import type { Metrics } from '../models/trainer';
import type { SweepPlan } from './sweep';

/** How one run of a sweep ended. */
export interface Outcome {
  /** Every setting or, where they were refused, those that were chosen. */
  settings: Settings;
  /** Empty where there is a problem. */
  metrics: Metrics;
  problem?: Message;
}

export const hasDiverged = ({ problem }: Pick<Outcome, 'problem'>) => problem?.key === 'run.diverged';

/** A row for each run: the options that vary, the seed, the metrics, and why there are none. */
export function tabulate({ axes }: SweepPlan, outcomes: Outcome[]) {
  const options = [...new Set([...axes.map(({ name }) => name), 'seed'])];
  const metrics = [...new Set(outcomes.flatMap((outcome) => Object.keys(outcome.metrics)))];
  const rows = outcomes.map((outcome) => [
    ...options.map((name) => outcome.settings[name]),
    ...metrics.map((name) => outcome.metrics[name] ?? NaN),
    outcome.problem ? say(outcome.problem) : '',
  ]);
  return { header: [...options, ...metrics, 'problem'], rows };
}
