import { filled, readAll } from '../../../kernels/matrix';
import { subkey } from '../../../kernels/random';
import { gibbs } from '../../../learning/contrastive';
import type { TrainerContext } from '../../trainer';
import type { Scale, ViewRequests, Views } from '../../views';
import { asData, up, type SubjectFor } from './subject';

interface DreamView {
  /** Each call makes `sweeps` more. Another `count`, `from` or `round` starts afresh. */
  request: { count: number; sweeps: number; temperature: number; from: 'noise' | 'data'; round: number; chain: number };
  view: {
    count: number;
    sweeps: number;
    /** The means of the data given each chain's hidden state [count, visible]. */
    pictures: Float32Array;
    scale: Scale;
    /** Whether each hidden unit of `chain` was on at each of the last calls, NaN before the start [units, TRACE_LENGTH]. */
    trace: { values: Float32Array; rows: number; columns: number };
    /** The shares of hidden units in which a chain differs from itself `lag` sweeps ago, and from another chain. */
    mixing: { lag: number; fromItself: number; fromOthers: number };
  };
}

declare module '../../views' {
  interface ViewTable {
    dream: DreamView;
    /** The same with chains of its own, to show beside the data. */
    daydream: DreamView;
  }
}

const TRACE_LENGTH = 64;
const MOST_TRACE_ROWS = 100;

interface Dream {
  start: string;
  sweeps: number;
  /** [count, units] */
  h: Float32Array;
  /** Oldest first. */
  past: { sweeps: number; on: Uint8Array }[];
}

/** The share of places in which `a` differs from `b`, when that is read from `shift` places further on. */
function differing(a: Uint8Array, b: Uint8Array, shift = 0): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) count += a[i] ^ b[(i + shift) % b.length];
  return count / a.length;
}

function traceOf(past: Dream['past'], units: number, chain: number): Views['dream']['trace'] {
  const rows = Math.min(units, MOST_TRACE_ROWS);
  const values = new Float32Array(rows * TRACE_LENGTH).fill(NaN);
  past.forEach(({ on }, column) => {
    for (let unit = 0; unit < rows; unit++) values[unit * TRACE_LENGTH + column] = on[chain * units + unit];
  });
  return { values, rows, columns: TRACE_LENGTH };
}

/** Free-running chains, which go on under whatever the weights have become. */
export function createDream({ device, test }: Pick<TrainerContext, 'device' | 'test'>, rootKey: number) {
  let last: Dream | undefined;

  return async (subjectFor: SubjectFor, request: ViewRequests['dream']): Promise<Views['dream']> => {
    const count = Math.min(request.count, test.rows);
    const examples = test.given(0, count);
    const subject = subjectFor(examples);
    const units = subject.rbm.theta.columns - 1;
    const start = [count, units, request.from, request.round].join();
    const before = last?.start === start ? last : undefined;
    const key = subkey(subkey(rootKey, request.round), before?.sweeps ?? 0);
    const firstStates = () =>
      request.from === 'data'
        ? up(subject, examples).sample(key)
        : device.sample(filled(device, count, units, 0.5), 'bernoulli', key);

    const walk = { k: request.sweeps, key, heat: { beta: 1 / request.temperature } };
    const walked = gibbs(subject.rbm, before ? device.upload(count, units, before.h) : firstStates(), walk);
    const { pictures, h } = await readAll({ pictures: asData(subject, walked.last.vMean), h: walked.drawNext() });

    const sweeps = (before?.sweeps ?? 0) + request.sweeps;
    const on = Uint8Array.from(h, (state) => Number(state > 0));
    const past = [...(before?.past.slice(1 - TRACE_LENGTH) ?? []), { sweeps, on }];
    // Unbounded units can run away, and such chains would never come back.
    last = h.every(Number.isFinite) ? { start, sweeps, h, past } : undefined;
    return {
      count,
      sweeps,
      pictures,
      scale: subject.scale(pictures),
      trace: traceOf(past, units, Math.min(request.chain, count - 1)),
      mixing: {
        lag: sweeps - past[0].sweeps,
        fromItself: differing(on, past[0].on),
        fromOthers: differing(on, on, units),
      },
    };
  };
}
