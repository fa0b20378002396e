import { createTrainer as createRbmTrainer } from '../rbm/trainer';
import { rbmReconstruction } from '../rbm/measure';
import { rbmQueries } from '../rbm/queries';
import { updateRbm } from '../rbm/update';
import { probeViews } from '../rbm/views/probes';
import type { Trainer, TrainerContext } from '../trainer';
import { asBaseline, baselineOf } from './baseline';
import type { SparseSettings } from './spec';
import { sparseSubject } from './subject';
import { updateSparseRbm, type SparseTrace } from './update';
import { sparseViews } from './views';

export function createTrainer(context: TrainerContext<SparseSettings>): Trainer<SparseSettings, SparseTrace> {
  const rbm = createRbmTrainer(context);
  const { train, test } = context;
  return {
    ...rbm,
    start() {
      const state = rbm.start();
      return context.settings.baseline ? { ...state, ...asBaseline(state) } : state;
    },
    update(state, { v }, tick) {
      const next = updateSparseRbm(state, v, tick, train.means);
      const plain = baselineOf(state);
      if (!plain) return next;
      const beside = updateRbm(plain, v, { ...tick, record: false }, train.means);
      return { ...next, state: { ...next.state, ...asBaseline(beside.state) } };
    },
    async measure(state, settings, effort, stage) {
      const metrics = await rbm.measure(state, settings, effort, stage);
      const plain = baselineOf(state);
      if (!plain) return metrics;
      const beside = await rbmReconstruction(plain.theta, settings, test, effort);
      return {
        ...metrics,
        plainReconstructionError: beside.reconstructionError,
        plainMeanActivation: beside.meanActivation,
      };
    },
    queries: ({ state, tick: { settings } }) =>
      rbmQueries((like) => sparseSubject(state, settings, context.data, like), settings),
    views: {
      ...rbm.views,
      ...probeViews<SparseSettings, SparseTrace>(context, ({ state, tick }, like) =>
        sparseSubject(state, tick.settings, context.data, like),
      ),
      ...sparseViews(context),
    },
  };
}
