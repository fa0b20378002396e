import { readAll } from '../../../kernels/matrix';
import { forward, predict } from '../../../learning/backprop';
import { binaryUnits } from '../../../learning/units';
import { showConfusion } from '../../classes';
import type { Subject } from '../../rbm/probes/subject';
import { probeViews } from '../../rbm/views/probes';
import type { Moment, TrainerContext, ViewMakers } from '../../trainer';
import type { FineTuningTrace } from '../fine-tune';
import { depthAt, reconstructThrough } from '../measure';
import { decoderOf, networkOf } from '../network';
import type { NetworkSettings } from '../options';
import type { PretrainingTrace } from '../pretrain';
import { bottomUnits, layerName, layerNames, passUp } from '../stack';
import { drawStory } from './diagram';
import { dataScale, filterViews } from './layers';
import { createSeparation } from './separation';
import { fineTuningStory, pretrainingStory } from './stories';

/** The highest RBM that has begun to learn, on top of the layers beneath it. */
function subjectOf({ state, tick: { settings, stage } }: Moment<NetworkSettings>): Subject {
  const l = (depthAt(settings, stage) ?? layerNames(settings).length) - 1;
  return {
    rbm: { theta: state[layerName(l)], visible: l === 0 ? bottomUnits(settings) : binaryUnits, hidden: binaryUnits },
    scale: () => dataScale(settings),
    encode: (v) => passUp(state, settings, v, l)[l],
    decode: (v) => (l === 0 ? v : predict(decoderOf(state, settings, l), v)),
  };
}

export function networkViews(
  context: TrainerContext<NetworkSettings>,
): ViewMakers<NetworkSettings, PretrainingTrace | FineTuningTrace> {
  const { test } = context;
  return {
    ...filterViews(test, passUp),
    ...probeViews<NetworkSettings, unknown>(context, subjectOf),
    separation: createSeparation(context),

    stack(moment, request) {
      const { trace } = moment.next;
      const story = trace.kind === 'pretraining' ? pretrainingStory(trace, moment) : fineTuningStory(trace, moment);
      return drawStory(story, moment, request);
    },

    async reconstructions({ state, tick: { settings, stage } }, request) {
      const count = Math.min(request.count, test.rows);
      const data = test.given(0, count);
      const reconstructions = reconstructThrough(state, settings, data, depthAt(settings, stage)).back;
      return { count, scale: dataScale(settings), ...(await readAll({ data, reconstructions })) };
    },

    confusion: (moment, request) =>
      showConfusion(context, moment, (v) => forward(networkOf(moment.state, moment.tick.settings), v).x, request),
  };
}
