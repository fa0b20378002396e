import { filled, type Matrix } from '../../../kernels/matrix';
import { subkey } from '../../../kernels/random';
import { withLabels } from '../../../learning/classification';
import { oneHot } from '../../../learning/one-hot';
import { showConfusion, showPosterior } from '../../classes';
import { createDream } from '../../rbm/probes/dream';
import type { Subject } from '../../rbm/probes/subject';
import { probeViews } from '../../rbm/views/probes';
import type { Moment, TrainerContext, ViewMakers } from '../../trainer';
import { depthAt, reconstructThrough } from '../measure';
import type { BeliefSettings } from '../options';
import { drawStory } from '../views/diagram';
import { filterViews, showReconstructions } from '../views/layers';
import { subjectOf } from '../views/network';
import { createSeparation } from '../views/separation';
import { pretrainingStory } from '../views/stories';
import { classify, inferLayers, knowsLabels, reconstructBeliefs } from './infer';
import { beliefStory } from './story';
import { topOf, type BeliefTrace } from './update';

declare module '../../views' {
  interface ViewTable {
    /** `dream` from noise, with a chain for each of `labels`, clamped to it. None until the top RBM learns. */
    generate: {
      request: Pick<ViewRequests['dream'], 'sweeps' | 'round'> & { labels: number[] };
      view: Pick<Views['dream'], 'count' | 'sweeps' | 'pictures' | 'scale'> | null;
    };
  }
}

/** Free chains gather in a few classes in the end. A clamped one only comes nearer to its own. */
const FREE_SWEEPS = 100;

/** The top RBM with its labels `clamped`, or else free, over the directed layers. */
export function beliefSubject(moment: Pick<Moment<BeliefSettings>, 'state' | 'tick'>, clamped?: Matrix): Subject {
  const { state, tick } = moment;
  if (!knowsLabels(tick.settings, tick.stage)) return subjectOf(moment);
  const { scale, encode, decode } = subjectOf(moment);
  const rbm = withLabels(topOf(state, tick.settings), clamped);
  return { rbm, scale, encode, decode, ...(!clamped && { chains: state.chains, sweeps: FREE_SWEEPS }) };
}

export function beliefViews(context: TrainerContext<BeliefSettings>): ViewMakers<BeliefSettings, BeliefTrace> {
  const { device, data, test, key } = context;
  // Chains from noise look at no examples, so a small set does not limit their number.
  const blanks = { rows: Infinity, given: (_: number, count: number) => filled(device, count, data.columns, 0) };
  const dream = createDream({ device, test: blanks }, subkey(key, -20));
  const classifierOf = ({ state, tick }: Moment<BeliefSettings>) => classify.bind(undefined, state, tick.settings);
  return {
    ...filterViews(test, inferLayers),
    ...probeViews<BeliefSettings, BeliefTrace>(context, (moment) => beliefSubject(moment)),
    separation: createSeparation(context, inferLayers),

    stack(moment, request) {
      const { trace } = moment.next;
      const story = trace.kind === 'pretraining' ? pretrainingStory(trace, moment) : beliefStory(trace, moment);
      return drawStory(story, moment, request);
    },

    reconstructions: ({ state, tick: { settings, stage } }, request) =>
      showReconstructions(test, settings, request, (v) =>
        knowsLabels(settings, stage)
          ? reconstructBeliefs(state, settings, v)
          : reconstructThrough(state, settings, v, depthAt(settings, stage)),
      ),

    confusion: (moment, request) => showConfusion(context, moment, classifierOf(moment), request),
    classPosterior: (moment, request) => showPosterior(context, classifierOf(moment), request),

    async generate(moment, { labels, ...request }) {
      if (!knowsLabels(moment.tick.settings, moment.tick.stage)) return null;
      const classes = data.classNames!.length;
      // A request may have been made for the run before this one.
      const y = oneHot(
        device,
        Int32Array.from(labels, (label) => label % classes),
        classes,
      );
      const chains = { ...request, count: labels.length, from: 'noise', temperature: 1, chain: 0 } as const;
      const { count, sweeps, pictures, scale } = await dream(() => beliefSubject(moment, y), chains);
      return { count, sweeps, pictures, scale };
    },
  };
}
