import { readAll } from '../../../kernels/matrix';
import { columnMeans, squaredDistance } from '../../../learning/numbers';
import { hiddenGiven, hiddenInput } from '../../../learning/rbm';
import type { Moment, Part } from '../../trainer';
import type { Views } from '../../views';
import { usableRbm } from '../assemble';
import type { RbmSettings } from '../spec';

declare module '../../views' {
  interface ViewTable {
    /** Measured on held-out examples. */
    health: {
      request: object;
      view: {
        units: number;
        /** How many units are off, or on, for every example. */
        dead: number;
        stuck: number;
        /** Root mean squares of a hidden unit's input: its change in the next update, and its spread over examples. */
        step: number;
        spread: number;
      };
    };
  }
}

const EXAMPLES = 256;
/** A probability this near to 0 or 1 counts as off or on. */
const MARGIN = 0.02;

export async function showHealth(test: Part, { state, next, tick }: Moment<RbmSettings>): Promise<Views['health']> {
  const v = test.given(0, Math.min(EXAMPLES, test.rows));
  const [now, after] = [state, next.state].map(({ theta }) => usableRbm(theta, tick.settings, v));
  const { hMean, input, nextInput } = await readAll({
    hMean: hiddenGiven(now, v).mean,
    input: hiddenInput(now, v),
    nextInput: hiddenInput(after, v),
  });
  const units = hMean.length / v.rows;
  const unitsAlways = (holds: (mean: number) => boolean) =>
    columnMeans(
      hMean.map((mean) => Number(!holds(mean))),
      units,
    ).filter((share) => share === 0).length;
  const usual = columnMeans(input, units);
  const distanceTo = (other: Float32Array) => Math.sqrt(squaredDistance(input, other) / input.length);
  return {
    units,
    dead: unitsAlways((mean) => mean < MARGIN),
    stuck: now.hidden.kind === 'binary' ? unitsAlways((mean) => mean > 1 - MARGIN) : 0,
    step: distanceTo(nextInput),
    spread: distanceTo(input.map((_, i) => usual[i % units])),
  };
}
