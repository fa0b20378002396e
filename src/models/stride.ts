import type { Offsets } from '../kernels/device';
import type { Matrix } from '../kernels/matrix';
import { beginStep, SCHEDULES, type Ascent, type Stride } from '../learning/optimizers';
import type { OptimizerSettings, RunSettings } from './common-options';
import type { State, Tick } from './trainer';

export type Timed = Tick<OptimizerSettings & RunSettings>;

const shareDone = ({ settings: { epochs }, epoch }: Timed) => (epochs > 0 ? Math.min(epoch / epochs, 1) : 0);

/** The share of the rate that the schedule leaves. */
export const scheduleAt = (tick: Timed) => SCHEDULES[tick.settings.schedule](shareDone(tick));

/** The optimizer's settings at this update, with the rate as the schedule leaves it. */
export function strideAt(tick: Timed): Stride {
  const { settings, epoch, update } = tick;
  const { optimizer, rate, momentum, decay } = settings;
  return { optimizer, rate: rate * scheduleAt(tick), momentum, decay, t: update + 1, epoch, done: shareDone(tick) };
}

/** Before a layer's name in a state: each of its dynamic rates, as a share of the first. */
export const RATE_SHARES = 'ratesOf_';

/** Where a state holds what the optimizer remembers of its entry `name`. */
export const momentNames = (name: string, optimizer: Stride['optimizer']) =>
  (optimizer === 'dynamic' ? [RATE_SHARES, 'sumOf_', 'earlierOf_'] : ['meanOf_', 'squareOf_']).map(
    (kind) => kind + name,
  );

/**
 * Steps entries of a state uphill, and returns them with the optimizer’s moments. `directionsAt` is asked once, for plain
 * directions. An entry that has offsets is centred about them.
 */
export function learnTogether(
  state: State,
  names: string[],
  stride: Stride,
  directionsAt: (at: State) => Ascent[],
  offsets: (Offsets | undefined)[] = [],
): State {
  const held = names.map((name) => momentNames(name, stride.optimizer));
  const steps = names.map((name, i) =>
    beginStep(
      { parameters: state[name], moments: held[i].flatMap((moment) => state[moment] ?? []) },
      stride,
      offsets[i],
    ),
  );
  const directions = directionsAt(Object.fromEntries(names.map((name, i) => [name, steps[i].at])));
  const learnt: State = {};
  steps.forEach((step, i) => {
    const { parameters, moments } = step.along(directions[i]);
    learnt[names[i]] = parameters;
    moments.forEach((moment, m) => (learnt[held[i][m]] = moment));
  });
  return learnt;
}

/** Steps one entry of a state uphill. */
export const learn = (
  state: State,
  name: string,
  stride: Stride,
  directionAt: (at: Matrix) => Ascent,
  offsets?: Offsets,
): State => learnTogether(state, [name], stride, (at) => [directionAt(at[name])], [offsets]);
