import { make } from '../../kernels/matrix';
import type { Trainer, TrainerContext } from '../trainer';
import { backPropagate, type FineTuner, type FineTuningTrace } from './fine-tune';
import { measureDbn } from './measure';
import { balancedWeights, startHead, tieDecoder } from './network';
import { greedyStages, type DbnSettings } from './options';
import { plainRule, pretrain, type LayerRule, type PretrainingTrace } from './pretrain';
import { passUp, startStack, stateAt } from './stack';
import { stackViews } from './views/layers';

export type DbnTrace = PretrainingTrace | FineTuningTrace;

/** What a variant of the DBN does its own way. */
export interface DbnParts<S> {
  layerRule?: LayerRule<S>;
  fineTuner?: FineTuner<S>;
}

export function createTrainer<S extends DbnSettings>(
  context: TrainerContext<S>,
  { layerRule = plainRule, fineTuner = backPropagate }: DbnParts<S> = {},
): Trainer<S, DbnTrace> {
  const { device, train, data } = context;
  const classes = data.classNames?.length ?? 0;
  const classWeights =
    context.settings.balance && train.labels
      ? make(() => device.upload(1, classes, balancedWeights(train.labels!, classes)))
      : undefined;
  return {
    start: () => startHead(startStack(context), context),
    update(before, { v, labels }, tick) {
      const { settings } = tick;
      const state = stateAt(before, tick);
      if (tick.stage >= greedyStages(settings))
        return fineTuner(state, { v, y: settings.head === 'classifier' ? labels()! : v, classWeights }, tick);
      const next = pretrain(state, v, tick, layerRule);
      return { ...next, state: tieDecoder(next.state, settings) };
    },
    features: (state, v, settings) => passUp(state, settings, v).at(-1)!,
    measure: (...given) => measureDbn(context, ...given),
    views: stackViews(context),
  };
}
