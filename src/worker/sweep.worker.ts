import { expose } from 'comlink';
import { glimpser, type Glimpse } from '../runner/glimpse';
import type { Outcome } from '../runner/outcomes';
import '../runner/refusals';
import { runTrial, type Trial } from '../runner/trial';
import { loadData } from './load-data';

export interface Order extends Omit<Trial, 'data' | 'ranked'> {
  data: string;
  /** One run of each cell is enough to draw it. */
  pictured: boolean;
}

const api = {
  async run({ data, pictured, ...trial }: Order, onGlimpse: (glimpse: Glimpse) => void): Promise<Outcome> {
    return runTrial({ ...trial, ranked: true, data: await loadData(data) }, glimpser(pictured, onGlimpse));
  },
};

export type SweepWorker = typeof api;

expose(api);
