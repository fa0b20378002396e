import { subkey } from '../kernels/random';

const STREAMS = ['split', 'subset', 'shuffle', 'binarise', 'update', 'trainer', 'pipeline'] as const;

/** Every random number of a run follows from its seed, the stream, and a count of updates or epochs. */
export function streamsOf(seed: number) {
  return Object.fromEntries(STREAMS.map((name, i) => [name, subkey(seed, i)])) as Record<
    (typeof STREAMS)[number],
    number
  >;
}
