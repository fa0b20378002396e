import { forward, predict } from '../../../learning/backprop';
import { binaryUnits } from '../../../learning/units';
import { showConfusion } from '../../classes';
import type { Subject } from '../../rbm/probes/subject';
import { SHORT_LIFE } from '../../rbm/subject';
import { probeViews } from '../../rbm/views/probes';
import type { Moment, TrainerContext, ViewMakers } from '../../trainer';
import type { FineTuningTrace } from '../fine-tune';
import { depthAt, reconstructThrough } from '../measure';
import { decoderOf, networkOf } from '../network';
import { topPersists, type NetworkSettings } from '../options';
import type { PretrainingTrace } from '../pretrain';
import { bottomUnits, layerName, layerNames, passUp, pretrainedOf } from '../stack';
import { drawStory } from './diagram';
import { dataScale, filterViews, showReconstructions } from './layers';
import { createSeparation } from './separation';
import { fineTuningStory, pretrainingStory } from './stories';

/** The highest RBM that has begun to learn, on top of the layers beneath it. */
export function subjectOf({
  state,
  tick: { settings, stage },
}: Pick<Moment<NetworkSettings>, 'state' | 'tick'>): Subject {
  const l = (depthAt(settings, stage) ?? layerNames(settings).length) - 1;
  const isTop = l === layerNames(settings).length - 1;
  return {
    rbm: { theta: state[layerName(l)], visible: l === 0 ? bottomUnits(settings) : binaryUnits, hidden: binaryUnits },
    // CD corrects an RBM only near the data. Either way, long chains gather in the class that the last updates favoured.
    start: isTop && topPersists(settings) ? 'noise' : 'data',
    sweeps: SHORT_LIFE.data,
    scale: () => dataScale(settings),
    encode: (v) => passUp(state, settings, v, l)[l],
    decode: (v) => (l === 0 ? v : predict(decoderOf(state, settings, l), v)),
  };
}

/** Back-propagation does not train a stack to generate, so it dreams as pre-training left it. */
export function dreamerOf(moment: Pick<Moment<NetworkSettings>, 'state' | 'tick'>): Subject {
  const pretrained = pretrainedOf(moment.state, moment.tick.settings);
  if (!pretrained) return subjectOf(moment);
  return { ...subjectOf({ state: pretrained, tick: moment.tick }), note: { key: 'dbn.asPretrained' } };
}

export function networkViews(
  context: TrainerContext<NetworkSettings>,
): ViewMakers<NetworkSettings, PretrainingTrace | FineTuningTrace> {
  const { test } = context;
  const { dream, daydream } = probeViews<NetworkSettings, unknown>(context, dreamerOf);
  return {
    ...filterViews(test, passUp),
    ...probeViews<NetworkSettings, unknown>(context, subjectOf),
    dream,
    daydream,
    separation: createSeparation(context, passUp),

    stack(moment, request) {
      const { trace } = moment.next;
      const story = trace.kind === 'pretraining' ? pretrainingStory(trace, moment) : fineTuningStory(trace, moment);
      return drawStory(story, moment, request);
    },

    reconstructions: ({ state, tick: { settings, stage } }, request) =>
      showReconstructions(test, settings, request, (v) =>
        reconstructThrough(state, settings, v, depthAt(settings, stage)),
      ),

    confusion: (moment, request) =>
      showConfusion(context, moment, (v) => forward(networkOf(moment.state, moment.tick.settings), v).x, request),
  };
}
