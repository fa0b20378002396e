import { Refusal } from '../../locales/message';
import { scalesItsSteps } from '../common-options';
import { isLarge, suggestForDbn, textbookRecipe } from '../dbn/defaults';
import { checkDbn, dbnOptions, dbnScaling, dbnStages, type DbnSettings } from '../dbn/options';
import { dbnPanels } from '../dbn/panels';
import { isTextbook } from '../defaults';
import { flag, number, type SettingsOf } from '../options';
import type { ModelSpec } from '../spec';

const options = {
  share: number({
    default: 0.95,
    min: 0.01,
    max: 1,
    stops: [0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 1],
    primary: true,
    when: ({ project }) => project === true,
  }),
  project: flag({ default: true }),
  ...dbnOptions,
  layers: { ...dbnOptions.layers, default: '100' },
  head: { ...dbnOptions.head, primary: false },
  optimizer: { ...dbnOptions.optimizer, default: 'adam' as DbnSettings['optimizer'] },
};

export type Pca2dSettings = SettingsOf<typeof options>;

/** Every eigenvector of a square this wide is found at once. */
const LONGEST_SIDE = 512;

export const spec: ModelSpec<Pca2dSettings> = {
  id: 'pca2d-rbm',
  order: 100,
  options,
  data: 'mnist-small',
  sets: ['mnist-small', 'mnist'],
  equations: [
    { name: 'pca2d-rbm.equations.rows', tex: String.raw`G_r = \tfrac1N \textstyle\sum (A - \bar A)^\top (A - \bar A)` },
    {
      name: 'pca2d-rbm.equations.columns',
      tex: String.raw`G_c = \tfrac1N \textstyle\sum (A - \bar A)(A - \bar A)^\top`,
    },
    { name: 'pca2d-rbm.equations.projection', tex: String.raw`Y = Q^\top (A - \bar A) P` },
    { name: 'pca2d-rbm.equations.back', tex: String.raw`\hat A = Q Y P^\top + \bar A` },
    {
      name: 'pca2d-rbm.equations.scaling',
      tex: String.raw`v = \operatorname{vec} Y / s, \quad s^2 = \langle Y_{ij}^2 \rangle`,
    },
    {
      name: 'pca2d-rbm.equations.reduce',
      tex: String.raw`G_r = \tfrac1N \textstyle\sum_\text{splits} \sum A^\top A - \bar A^\top \bar A`,
    },
  ],
  panels(settings, data) {
    const dbn = dbnPanels(settings, data);
    if (!settings.project) return dbn;
    const classifies = settings.head === 'classifier';
    return {
      ...dbn,
      stage: ['twoSided', 'stack', ...(classifies ? (['mapReduce'] as const) : []), 'equations'],
      examples: ['everyRank'],
      detail: ['traceShare', 'error'],
      ...(classifies && { fit: ['againstPixels', ...(dbn.fit ?? [])] }),
    };
  },
  suggest(settings, data) {
    return {
      // Brought to 0–1, the values of Y crowd around one half, and binary units learn from them far more slowly.
      ...(settings.project
        ? { ...textbookRecipe(settings, data), visible: 'gaussian' }
        : suggestForDbn(settings, data)),
      ...(scalesItsSteps(settings.optimizer) && (settings.project || isTextbook(data)) && { fineRate: 0.01 }),
      layers: isLarge(data) ? '256-128' : options.layers.default,
    };
  },
  check(settings, data) {
    const { image, range } = data;
    if (!image) throw new Refusal('pca2d-rbm.needsPictures');
    if (Math.max(image.height, image.width) > LONGEST_SIDE)
      throw new Refusal('pca2d-rbm.tooLarge', { limit: LONGEST_SIDE });
    if (range.missing > 0) throw new Refusal('pca2d-rbm.missing');
    checkDbn(settings, data);
  },
  scaling: dbnScaling,
  stages: dbnStages,
};
