// An update is a clamped phase, a free phase, and a step along the difference of their correlations.

import { normal } from '../../kernels/random';
import { logLikelihoodOf } from '../../learning/boltzmann/exact';
import { drawsFrom, machineOf } from '../../learning/boltzmann/machine';
import { runPhase } from '../../learning/boltzmann/phases';
import type { Job } from '../../learning/job';
import { mean, squaredDistance } from '../../learning/numbers';
import type { Effort, Metrics, Part } from '../trainer';
import { answerTo, learningViews, reconstructionOf, type Lesson } from './learning-views';
import { heldInputs, LIMITS, type BoltzmannSettings } from './options';
import { firstRows, readMachine, readStates, uploadMachine, type Context, type Task } from './state';

export const INITIAL_SPREAD = 0.5;
/** Each row of an exact figure lists the states of its free units; a figure lists about this many in all. */
const LISTED_STATES = { quick: 2 ** 17, full: 2 ** 24 };

/** The units are the inputs, the outputs and the hidden ones, in that order. For i ≤ j. */
function isCoupled({ direct, outputs }: BoltzmannSettings, columns: number, i: number, j: number): boolean {
  const inputs = columns - outputs;
  return direct || !(i < inputs && j >= inputs && j < columns);
}

/** As many rows as an exact figure can afford, if each has `free` units to list. */
export const affordableRows = (part: Part, { rows, quick }: Effort, free: number) =>
  firstRows(part, Math.min(rows, Math.max(LISTED_STATES[quick ? 'quick' : 'full'] >> free, 1)));

/** For figures that take one step. */
export async function* atOnce(work: () => Metrics): Job<Metrics> {
  yield 0;
  return work();
}

export function learningTask(context: Context): Task<Lesson> {
  const { device, data, test, settings, key } = context;
  const { columns } = data;
  const { hidden, outputs } = settings;
  const size = columns + hidden;
  const held = heldInputs(settings, columns);
  const coupledOf = (weight: (at: number) => number) =>
    machineOf(size, (i, j) => (isCoupled(settings, columns, i, j) ? weight(i * size + j) : 0));

  return {
    start: () => ({
      weights: uploadMachine(
        device,
        coupledOf((at) => INITIAL_SPREAD * normal(key, at)),
      ),
    }),

    update(state, { v }, { settings: { rate, sweeps }, key }) {
      const machine = readMachine(state.weights);
      const [rows, draw] = [readStates(v), drawsFrom(key)];
      const clamped = runPhase(machine, rows, columns, sweeps, draw);
      const free = runPhase(machine, rows, held, sweeps, draw);
      const learnt = coupledOf((at) => machine.weights[at] + rate * (clamped.pairs[at] - free.pairs[at]));
      return { state: { weights: uploadMachine(device, learnt) }, trace: { machine, learnt, clamped, free } };
    },

    async measure(state, _, effort) {
      const machine = readMachine(state.weights);
      const errors = firstRows(test, effort.rows).map(
        (v) => squaredDistance(v, reconstructionOf(machine, v)) / columns,
      );
      const metrics = { reconstructionError: mean(errors) };
      if (outputs === 0 || outputs + hidden > LIMITS.listedUnits) return metrics;
      const answers = affordableRows(test, effort, outputs + hidden).map((v) => answerTo(machine, v, outputs));
      return { ...metrics, accuracy: mean(answers.map(({ answer, wanted }) => Number(`${answer}` === `${wanted}`))) };
    },

    likelihood(state, _, effort, method) {
      if (method === 'ais' || size - held > LIMITS.listedUnits) return undefined;
      const rows = affordableRows(test, effort, held > 0 ? size - held : hidden);
      const machine = readMachine(state.weights);
      return { method: 'exact', job: atOnce(() => ({ logLikelihood: logLikelihoodOf(machine, rows, held) })) };
    },

    views: learningViews(context),
  };
}
