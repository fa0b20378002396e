import { Refusal } from '../../locales/message';
import type { ModelSpec, Stage } from '../spec';
import { gaitOptions, type GaitSettings } from './options';
import { scheduleOf } from './schedule';

/** A classifier sees all the examples at once, so its fit is one epoch. */
const EVERY_EXAMPLE = 1_000_000;

function stages(settings: GaitSettings): Stage[] {
  return scheduleOf(settings).map(({ 0: { kind, split, features }, length }) => {
    const values = { split: split + 1, features: features.toUpperCase() };
    return kind === 'learn'
      ? {
          title: { key: 'gait.learning', values },
          epochs: features === 'rbm' ? settings.epochs : settings.cnnEpochs,
          batch: settings.batch,
        }
      : { title: { key: 'gait.classifying', values }, epochs: length, batch: EVERY_EXAMPLE };
  });
}

export const spec: ModelSpec<GaitSettings> = {
  id: 'gait',
  order: 110,
  options: gaitOptions,
  data: 'walkers',
  sets: ['walkers'],
  sequential: true,
  equations: [
    {
      name: 'gait.equations.background',
      tex: String.raw`p(x) = \textstyle\sum_{k=1}^{3} \pi_k\, \mathcal N(x \mid \mu_k, s_k^2)`,
    },
    { name: 'gait.equations.energy', tex: String.raw`G(x,y) = \tfrac1K \textstyle\sum_{k=1}^{K} B_k(x,y)` },
    { name: 'gait.equations.rbm', tex: String.raw`q = \sigma\big(c + W^\top (\operatorname{vec} G - \bar G)/s\big)` },
    { name: 'gait.equations.lda', tex: String.raw`S_b w = \lambda (S_w + \varepsilon I) w` },
    {
      name: 'gait.equations.svm',
      tex: String.raw`\min \tfrac12 \lVert (w, w_0) \rVert^2 + C \textstyle\sum \max(0,\, 1 - y(w^\top x + w_0))`,
    },
    {
      name: 'gait.equations.twin',
      tex: String.raw`\max_{0 \le \alpha \le C}\; \mathbf 1^\top \alpha - \tfrac12 \alpha^\top G (H^\top H + \varepsilon I)^{-1} G^\top \alpha`,
    },
  ],
  panels: (_, { classNames }) => ({
    stage: ['gaitPipeline', 'gaitBackground', 'energyImages', 'equations'],
    side: classNames ? ['gaitTable', 'confusion', 'gaitLeak'] : ['gaitTable'],
    examples: ['gaitFeatures'],
    ...(classNames && { detail: ['byFeatureCount'], curves: ['byParameter'] }),
    fit: ['casia'],
  }),
  suggest: ({ epochs }, { classNames }) => ({
    cnnEpochs: Math.ceil(epochs / 2),
    ...(!classNames && { features: 'rbm', splits: 1 }),
  }),
  check({ features }, { image, frame, classNames }) {
    if (!image && !frame) throw new Refusal('gait.needsPictures');
    if (!classNames && features !== 'rbm' && features !== 'pca') throw new Refusal('gait.needsLabels', { features });
  },
  scaling: () => 'none',
  stages,
};
