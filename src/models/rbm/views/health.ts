import { readAll } from '../../../kernels/matrix';
import { columnMeans, squaredDistance } from '../../../learning/numbers';
import { hiddenGiven, hiddenInput } from '../../../learning/rbm';
import { overSlices, type Reach } from '../../slices';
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

export async function showHealth(
  test: Part,
  { state, next, tick, tally }: Moment<RbmSettings>,
): Promise<Views['health']> {
  const v = test.given(0, Math.min(EXAMPLES, test.rows));
  const [now, after] = [state, next.state].map(({ theta }) => usableRbm(theta, tick.settings, v));
  const units = state.theta.columns - 1;
  async function extremesOf(reach: Reach) {
    const [least, most] = [Infinity, -Infinity].map((start) => new Float32Array(units).fill(start));
    await overSlices(test, reach, async (first, count) => {
      const rows = test.given(first, count);
      const hMean = await v.device.read(hiddenGiven(usableRbm(state.theta, tick.settings, rows), rows).mean);
      hMean.forEach((mean, at) => {
        least[at % units] = Math.min(least[at % units], mean);
        most[at % units] = Math.max(most[at % units], mean);
      });
    });
    return { least, most };
  }
  const [{ input, nextInput }, { least, most }] = await Promise.all([
    readAll({ input: hiddenInput(now, v), nextInput: hiddenInput(after, v) }),
    tally(EXAMPLES, extremesOf),
  ]);
  const usual = columnMeans(input, units);
  const distanceTo = (other: Float32Array) => Math.sqrt(squaredDistance(input, other) / input.length);
  return {
    units,
    dead: most.filter((mean) => mean < MARGIN).length,
    stuck: now.hidden.kind === 'binary' ? least.filter((mean) => mean > 1 - MARGIN).length : 0,
    step: distanceTo(nextInput),
    spread: distanceTo(input.map((_, i) => usual[i % units])),
  };
}
