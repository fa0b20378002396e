// #/rbm/sweep/rate=0.001..1:4:log/hidden=16,64/@epochs=5/@seeds=3/@ais?… sweeps around the main run.

import { z } from 'zod';
import { parseSetting, type Options, type Settings } from '../models/options';
import { parseCount, planSweep, type Variation } from '../runner/sweep';
import { pageCodec, present } from './codec';
import { firstToVary, valuesNear } from './variations';

/** Where the run has no end, a cell trains for about this many updates, which shows a trend within a second or so. */
const UPDATES_PER_RUN = 1500;

/** A sweep as the user wrote it, which may not be one that can be run. */
export interface Design {
  /** One or two. */
  variations: Variation[];
  epochs: string;
  seeds: string;
  /** Estimate the log-likelihood where it is not exact. */
  ais: boolean;
}

/** Seeds have a field of their own. */
export const sweepable = (options: Options, settings: Settings) =>
  firstToVary(options, settings).filter((name) => name !== 'seed');

export function suggestVariation(options: Options, settings: Settings, name: string): Variation {
  return { name, text: valuesNear(options[name], settings[name], 3).join() };
}

export function suggestDesign(options: Options, settings: Settings, updatesPerEpoch: number): Design {
  const names = sweepable(options, settings).slice(0, 2);
  const epochs = settings.epochs || Number(Math.ceil(UPDATES_PER_RUN / updatesPerEpoch).toPrecision(1));
  const variations = names.map((name) => suggestVariation(options, settings, name));
  return { variations, epochs: String(epochs), seeds: '1', ais: false };
}

const Written = z
  .object({ '@epochs': z.string().optional(), '@seeds': z.string().catch('1'), '@ais': present })
  .catchall(z.string())
  .transform(({ '@epochs': epochs, '@seeds': seeds, '@ais': ais, ...varied }) => ({
    variations: Object.entries(varied).map(([name, text]) => ({ name, text })),
    epochs,
    seeds,
    ais,
  }));

export const sweepCodec = pageCodec('sweep', Written, ({ variations, epochs, seeds, ais }) => ({
  ...Object.fromEntries(variations.map(({ name, text }) => [name, text])),
  '@epochs': epochs,
  '@seeds': seeds,
  '@ais': ais,
}));

/** What the address leaves unsaid, or says of options that the model lacks, comes from `otherwise`. */
export function completeDesign(written: z.infer<typeof Written>, options: Options, otherwise: Design): Design {
  const variations = written.variations.filter(({ name }) => Object.hasOwn(options, name)).slice(0, 2);
  return variations.length > 0 ? { ...written, variations, epochs: written.epochs ?? otherwise.epochs } : otherwise;
}

/** Or a Refusal. */
export function planOf(options: Options, { variations, epochs, seeds }: Design) {
  const plan = planSweep(options, variations, seeds);
  return { plan, epochs: parseSetting(options, 'epochs', parseCount('epochs', epochs)) };
}
