// A general machine beside a restricted one of the same size. For each update of the first, the second learns for as
// many unit updates.

import { readNow, within } from '../../kernels/matrix';
import { subkey } from '../../kernels/random';
import { logLikelihoodOf } from '../../learning/boltzmann/exact';
import { machineOf } from '../../learning/boltzmann/machine';
import { SETTLING } from '../../learning/boltzmann/phases';
import type { Job } from '../../learning/job';
import { initialWeights, joinWeights } from '../../learning/parameters';
import { during } from '../../methods/steps';
import { PLAIN_RBM } from '../plain-rbm';
import { updateRbm } from '../rbm/update';
import type { Metrics } from '../trainer';
import { INITIAL_SPREAD, learningTask } from './learn';
import type { Lesson } from './learning-views';
import { firstRows, readMachine, type Context, type Task } from './state';

/** Sweeps of the restricted machine's free phase. */
const K = 5;

/** `clamped` and `free` are the unit updates that each phase takes for one example. */
function costsOf(visible: number, hidden: number, sweeps: number) {
  const [size, length] = [visible + hidden, SETTLING.length + sweeps];
  const general = { couplings: (size * (size - 1)) / 2, clamped: length * hidden, free: length * size, steps: 1 };
  const restricted = { couplings: visible * hidden, clamped: hidden, free: K * size };
  const steps = Math.floor((general.clamped + general.free) / (restricted.clamped + restricted.free));
  return { general, restricted: { ...restricted, steps } };
}

export function raceTask(context: Context): Task<Lesson> {
  const { device, data, train, test, settings, key } = context;
  const { columns } = data;
  const { hidden } = settings;
  const general = learningTask(context);

  return {
    ...general,

    start() {
      const theta = joinWeights(initialWeights(new Float32Array(columns), hidden, INITIAL_SPREAD, subkey(key, 0)));
      return { ...general.start(), theta: device.upload(columns + 1, hidden + 1, theta) };
    },

    update(state, batch, tick) {
      const { rate, sweeps } = tick.settings;
      const plain = { ...tick, record: false, settings: { ...PLAIN_RBM, k: K, rate, momentum: 0, decay: 0 } };
      let { theta } = state;
      for (let step = costsOf(columns, hidden, sweeps).restricted.steps; step > 0; step--) {
        const from = { theta };
        theta = within(
          () => updateRbm(from, batch.v, { ...plain, key: subkey(tick.key, step) }, train.means).state.theta,
        );
      }
      const next = general.update(state, batch, tick);
      return { ...next, state: { ...next.state, theta } };
    },

    likelihood(state, _, effort, method) {
      const scored = test.intact();
      if (!scored || method === 'ais') return undefined;
      const theta = readNow(state.theta);
      const restricted = machineOf(columns + hidden, (i, j) => {
        const [row, column] = [Math.min(i, columns), j < columns ? hidden : j - columns];
        return i === j || (i < columns && j >= columns) ? theta[row * (hidden + 1) + column] : 0;
      });
      const rows = firstRows(scored, effort.rows);
      async function* job(): Job<Metrics> {
        return {
          logLikelihood: yield* during(0, 0.5, logLikelihoodOf(readMachine(state.weights), rows, 0)),
          restrictedLogLikelihood: yield* during(0.5, 1, logLikelihoodOf(restricted, rows, 0)),
        };
      }
      return { method: 'exact', job: job() };
    },

    views: { ...general.views, raceCosts: async ({ tick }) => costsOf(columns, hidden, tick.settings.sweeps) },
  };
}
