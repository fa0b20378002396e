import type { Term } from '../kernels/device';
import type { Matrix } from '../kernels/matrix';
import { ascend, SCHEDULES, type Stride } from '../learning/optimizers';
import type { OptimizerSettings, RunSettings } from './common-options';
import type { State, Tick } from './trainer';

type Timed = Tick<OptimizerSettings & RunSettings>;

/** The optimizer's settings at this update, with the rate as the schedule leaves it. */
export function strideAt({ settings, epoch, update }: Timed): Stride {
  const { optimizer, rate, momentum, decay, schedule, epochs } = settings;
  const done = epochs > 0 ? Math.min(epoch / epochs, 1) : 0;
  return { optimizer, rate: rate * SCHEDULES[schedule](done), momentum, decay, t: update + 1 };
}

/** Steps one entry of a state uphill, and returns it with the optimizer’s moments. */
export function learn(state: State, name: string, stride: Stride, directionAt: (at: Matrix) => Matrix | Term[]): State {
  const names = [`meanOf_${name}`, `squareOf_${name}`];
  const moments = names.flatMap((moment) => state[moment] ?? []);
  const next = ascend({ parameters: state[name], moments }, stride, directionAt);
  const learnt: State = { [name]: next.parameters };
  next.moments.forEach((moment, i) => (learnt[names[i]] = moment));
  return learnt;
}
