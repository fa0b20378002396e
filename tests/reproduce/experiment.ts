// A file of experiments/ exports `experiments`: runs that take too long for `npm test`.

import type { Settings } from '../../src/models/options';
import type { Metrics } from '../../src/models/trainer';
import type { Run } from '../../src/runner/run';
import type { Judge } from './judge';

export interface Figure {
  /** A key of the command's JSON output, or of the judge's. With `<metric>Low` and `<metric>High` beside it, the band is shown. */
  metric: string;
  /** What ours stands beside: a published figure, or another program's. */
  reference?: { value: number; source: string };
  atLeast?: number;
  atMost?: number;
}

/** One `rbm-lab train`, so that the table holds what any user can run. */
export interface Experiment {
  /** As typed after `npm run reproduce --`. One that has a shipped model's id makes that model, and measures it as shipped. */
  name: string;
  title: string;
  model: string;
  /** A built-in set, or the name of a public set that the user supplies with `--data NAME=PATH`. */
  data: string;
  settings: Settings;
  /** Further flags of `train`, such as ['--likelihood', 'ais']. */
  flags?: string[];
  /** Further metrics of the trained model. */
  judge?(run: Run, judge: Judge): Promise<Metrics>;
  figures: Figure[];
}
