import { readAll } from '../../kernels/matrix';
import { classGivenVisible, hiddenGivenVisible } from '../../learning/classification';
import { mean, squaredDistance } from '../../learning/numbers';
import { visibleGiven } from '../../learning/rbm';
import { measureAccuracy } from '../classes';
import { meanOverSlices } from '../slices';
import type { Trainer, TrainerContext } from '../trainer';
import type { ClassSettings } from './spec';
import { classRbmOf, startClassRbm, updateClassRbm, type ClassTrace } from './update';
import { classViews } from './views';

export function createTrainer(context: TrainerContext<ClassSettings>): Trainer<ClassSettings, ClassTrace> {
  return {
    start: () => startClassRbm(context),
    update: (state, { v, labels }, tick) => updateClassRbm(state, v, labels()!, tick),
    features: (state, v, settings) => hiddenGivenVisible(classRbmOf(state, settings), v),
    measure: async (state, settings, { rows }) => ({
      ...(await measureAccuracy(context, rows, (v) => classGivenVisible(classRbmOf(state, settings), v))),
      ...(await meanOverSlices(context.test, rows, async (first, count) => {
        const rbm = classRbmOf(state, settings);
        const v = context.test.given(first, count);
        const hMean = hiddenGivenVisible(rbm, v);
        const read = await readAll({ v, hMean, vMean: visibleGiven(rbm, hMean).mean });
        return {
          reconstructionError: squaredDistance(read.v, read.vMean) / read.v.length,
          meanActivation: mean(read.hMean),
        };
      })),
    }),
    views: classViews(context),
  };
}
