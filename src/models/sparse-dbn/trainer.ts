import type { Search } from '../../learning/conjugate-gradients';
import { networkTrainer, type DbnTrace } from '../dbn/network-trainer';
import { updateSparseRbm } from '../sparse-rbm/update';
import type { Trainer, TrainerContext } from '../trainer';
import { searchConjugately } from './conjugate';
import type { SparseDbnSettings } from './spec';

declare module '../views' {
  interface ViewTable {
    /** Those of the next update; none in pre-training. */
    lineSearches: { request: object; view: Search[] };
  }
}

export function createTrainer(context: TrainerContext<SparseDbnSettings>): Trainer<SparseDbnSettings, DbnTrace> {
  const trainer = networkTrainer(context, updateSparseRbm, searchConjugately);
  return {
    ...trainer,
    views: {
      ...trainer.views,
      lineSearches: async ({ next: { trace } }) => (trace.kind === 'fineTuning' && trace.searches) || [],
    },
  };
}
