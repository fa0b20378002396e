import { optimizerOptions, scalesItsSteps } from '../common-options';
import { suggestStack, textbookRecipe } from '../dbn/defaults';
import { checkDbn, dbnScaling, fineTunes, networkOptions, pretrainingStages, topPersists } from '../dbn/options';
import { dbnPanels } from '../dbn/panels';
import { adamRate, eased, rowsUsed } from '../defaults';
import { choice, number, sizesOf, type SettingsOf } from '../options';
import { penaltyOptions, suggestStrength } from '../sparse-rbm/options';
import type { ModelSpec, Stage } from '../spec';

const options = {
  ...networkOptions,
  head: { ...networkOptions.head, primary: false },
  momentum: optimizerOptions.momentum,
  ...penaltyOptions,
  target: { ...penaltyOptions.target, default: 0.1 },
  topSampler: choice(['pcd', 'cd'], { ifUnsaved: 'cd', when: networkOptions.rate.when }),
  fineBatch: number({
    default: 1000,
    min: 1,
    max: 4096,
    whole: true,
    stops: [100, 200, 500, 1000, 2000],
    when: fineTunes,
  }),
  searches: number({ default: 3, min: 1, max: 100, whole: true, stops: [1, 2, 3, 5, 10], live: true, when: fineTunes }),
  labelEpochs: number({
    default: 5,
    min: 0,
    max: 1000,
    whole: true,
    stops: [0, 1, 2, 5, 10],
    when: ({ head }) => head === 'classifier',
  }),
};

export type SparseDbnSettings = SettingsOf<typeof options>;

export const warmsUp = ({ head, labelEpochs }: SparseDbnSettings) => head === 'classifier' && labelEpochs > 0;

function stages(settings: SparseDbnSettings): Stage[] {
  const { epochs, labelEpochs, fineBatch: batch } = settings;
  const all = pretrainingStages(settings);
  if (warmsUp(settings)) all.push({ title: { key: 'sparse-dbn.labelLayer' }, epochs: labelEpochs, batch });
  if (fineTunes(settings)) all.push({ title: { key: 'dbn.fineTuning' }, epochs, batch });
  return all;
}

export const spec: ModelSpec<SparseDbnSettings> = {
  id: 'sparse-dbn',
  order: 60,
  options,
  data: 'mnist-small',
  // A line search reads each loss before it can choose its next step.
  sequential: true,
  equations: [
    { name: 'dbn.equations.pretraining', tex: String.raw`\min\; -\langle \ln p(v) \rangle + \lambda R` },
    { name: 'sparse-dbn.equations.direction', tex: String.raw`d_0 = -g_0, \quad d_k = -g_k + \beta\, d_{k-1}` },
    {
      name: 'sparse-dbn.equations.beta',
      tex: String.raw`\beta = \max\big(0,\; g_k^\top (g_k - g_{k-1}) / \lVert g_{k-1} \rVert^2\big)`,
    },
    { name: 'sparse-dbn.equations.low', tex: String.raw`L(\theta + t d) \le L(\theta) + 10^{-4}\, t\, g^\top d` },
    { name: 'sparse-dbn.equations.flat', tex: String.raw`|g(\theta + t d)^\top d| \le 0.1\, |g^\top d|` },
  ],
  panels(settings, data) {
    return { ...dbnPanels(settings, data), fit: fineTunes(settings) ? ['lineSearch'] : [] };
  },
  suggest(settings, data) {
    const { fineRate: _, ...recipe } = textbookRecipe(settings, data);
    return {
      ...recipe,
      ...suggestStrength(settings, sizesOf(settings.layers)[0], data),
      ...suggestStack(data),
      ...(topPersists(settings) && { passUp: 'samples' }),
      // The penalty's step is a plain one, so much momentum would outrun it.
      rate: scalesItsSteps(settings.optimizer) ? adamRate(0.005, settings, data) : eased(0.1, settings, data),
      // Where one batch holds all the rows, an epoch is one update, and there is no reason to start afresh soon.
      ...(rowsUsed(settings, data) <= settings.fineBatch && { searches: 10 }),
      labelEpochs: Math.min(settings.epochs, options.labelEpochs.default),
    };
  },
  check(settings, data) {
    for (const batch of [settings.batch, settings.fineBatch]) checkDbn({ ...settings, batch }, data);
  },
  scaling: dbnScaling,
  stages,
};
