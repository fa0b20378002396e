import { sum } from '../../learning/numbers';
import { Refusal } from '../../locales/message';
import { runOptions } from '../common-options';
import { flag, number, sizes, sizesOf, type SettingsOf } from '../options';
import type { ModelSpec } from '../spec';

const options = {
  layers: sizes({
    default: '32-16-8',
    max: 512,
    layers: [1, 5],
    stops: ['10', '32', '12-6', '32-16-8', '64-32-16', '32-16-8-4'],
    primary: true,
  }),
  eta: number({ default: 0.05, min: 0.001, max: 10, stops: [0.01, 0.05, 0.2, 1], live: true, primary: true }),
  epochs: { ...runOptions.epochs, default: 300, stops: [0, 50, 100, 300, 1000], primary: true },
  burnIn: number({ default: 200, min: 0, max: 1_000_000, whole: true, stops: [0, 50, 200, 500, 1000] }),
  collapsed: flag({ live: true }),
  examples: runOptions.examples,
  seed: runOptions.seed,
};

export type GammaSettings = SettingsOf<typeof options>;

export const MOST_TOKENS = 10_000_000;
/** Documents and words together, times the units of all layers. */
const MOST_VARIABLES = 2 ** 23;

export const spec: ModelSpec<GammaSettings> = {
  id: 'gamma-dbn',
  order: 80,
  options,
  data: 'speeches',
  sets: ['speeches', 'topics'],
  sequential: true,
  equations: [
    {
      name: 'gamma-dbn.equations.words',
      tex: String.raw`x^{(1)}_j \sim \text{Poisson}\big(\Phi^{(1)}\theta^{(1)}_j\big)`,
    },
    {
      name: 'gamma-dbn.equations.units',
      tex: String.raw`\theta^{(t)}_j \sim \text{Gam}\big(\Phi^{(t+1)}\theta^{(t+1)}_j,\ \kappa^{(t+1)}_j\big)`,
    },
    { name: 'gamma-dbn.equations.top', tex: String.raw`\theta^{(T)}_j \sim \text{Gam}\big(r,\ \kappa^{(T+1)}_j\big)` },
    { name: 'gamma-dbn.equations.topics', tex: String.raw`\Phi^{(t)}_{\cdot k} \sim \text{Dirichlet}(\eta)` },
    {
      name: 'gamma-dbn.equations.tables',
      tex: String.raw`\text{CRT}(m,a) = \textstyle\sum_{i=0}^{m-1} \text{Bernoulli}\big(a/(a+i)\big)`,
    },
  ],
  panels: (_, { image, classNames }) => ({
    stage: ['topicTree', 'gibbsStepper', 'equations'],
    side: image ? ['filters', 'topicList'] : ['topicList'],
    examples: ['topicWords'],
    detail: classNames ? ['topicShare'] : [],
    curves: ['perplexity'],
  }),
  suggest: (_, { columns }) => (columns < 100 ? { layers: '12-6' } : {}),
  check({ layers, examples }, { range, rows, columns }) {
    if (range.min < 0 || !range.whole || range.missing > 0 || range.max === 0) throw new Refusal('gamma-dbn.notCounts');
    const units = sum(sizesOf(layers));
    const variables = (Math.min(rows, examples || rows) + columns) * units;
    if (variables > MOST_VARIABLES) throw new Refusal('gamma-dbn.tooLarge', { variables, limit: MOST_VARIABLES });
  },
  scaling: () => 'none',
  // A sweep takes in every document, so an update is an epoch.
  stages: ({ epochs }) => [{ epochs, batch: Number.MAX_SAFE_INTEGER }],
};
