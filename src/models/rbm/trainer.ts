import { hiddenGiven } from '../../learning/rbm';
import type { Trainer, TrainerContext } from '../trainer';
import { usableRbm } from './assemble';
import { measureRbm, rbmLikelihood } from './measure';
import type { RbmSettings } from './spec';
import { startRbm, updateRbm, type RbmTrace } from './update';
import { layerViews } from './views/layers';
import { showUpdate } from './views/stepper';

export function createTrainer(context: TrainerContext<RbmSettings>): Trainer<RbmSettings, RbmTrace> {
  return {
    start: () => startRbm(context),
    update: (state, { v }, tick) => updateRbm(state, v, tick, context.train.means),
    features: ({ theta }, v, settings) => hiddenGiven(usableRbm(theta, settings, v), v).mean,
    measure: ({ theta }, settings, effort) => measureRbm(context, theta, settings, effort),
    likelihood: ({ theta }, settings, effort, method) => rbmLikelihood(context, theta, settings, effort, method),
    views: { update: showUpdate, ...layerViews(context) },
  };
}
