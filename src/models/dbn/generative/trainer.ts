import type { Matrix } from '../../../kernels/matrix';
import { measureAccuracy } from '../../classes';
import { reconstructionFigures } from '../../reconstruction';
import { someExamples } from '../../response';
import type { Trainer, TrainerContext } from '../../trainer';
import { measureDbn, measureParts } from '../measure';
import type { BeliefSettings } from '../options';
import { respondOfLayer } from '../pretrain';
import { classify, inferLayers, knowsLabels, reconstructBeliefs } from './infer';
import { startBeliefs, updateBeliefs, type BeliefTrace } from './update';
import { beliefViews } from './views';

export function generativeTrainer(context: TrainerContext<BeliefSettings>): Trainer<BeliefSettings, BeliefTrace> {
  return {
    start: () => startBeliefs(context),
    update: (state, batch, tick) => updateBeliefs(state, { ...batch, means: context.train.means }, tick),
    features: (state, v, settings) => inferLayers(state, settings, v).at(-1)!,
    classifies: true,
    async measure(state, settings, reach, stage) {
      if (!knowsLabels(settings, stage)) return measureDbn(context, state, settings, reach, stage);
      const rebuild = (v: Matrix) => reconstructBeliefs(state, settings, v);
      return {
        ...(await measureAccuracy(context, reach, (v) => classify(state, settings, v))),
        ...(await measureParts(context, reach, (part, reach) => reconstructionFigures(part, reach, rebuild))),
      };
    },
    respond(state, settings, stage) {
      const { v, labels } = someExamples(context);
      if (!knowsLabels(settings, stage)) return respondOfLayer(state, settings, v, stage);
      const answer = classify(state, settings, v);
      return { layers: [...inferLayers(state, settings, v).slice(1), answer], answer, target: labels() };
    },
    views: beliefViews(context),
  };
}
