import { greedyStages } from '../dbn/options';
import { startStack, stateAt } from '../dbn/stack';
import type { Trainer, TrainerContext } from '../trainer';
import { dbmLikelihood, measureDbm, settle } from './measure';
import { asStack, type DbmSettings } from './spec';
import { pretrainDoubled, trainJointly, type DbmTrace } from './update';
import { dbmViews } from './views';

export function createTrainer(context: TrainerContext<DbmSettings>): Trainer<DbmSettings, DbmTrace> {
  return {
    start: () => startStack({ ...context, settings: asStack(context.settings) }),
    update(state, { v }, tick) {
      const update = tick.stage < greedyStages(tick.settings) ? pretrainDoubled : trainJointly;
      return update(stateAt(state, tick), v, tick);
    },
    features: (state, v, settings) => settle(state, settings, v).at(-1)!,
    measure: (...given) => measureDbm(context, ...given),
    likelihood: (...given) => dbmLikelihood(context, ...given),
    views: dbmViews(context),
  };
}
