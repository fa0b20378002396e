import type { Experiment } from '../experiment';

const PIXELS = 'centred raw pixels, in NumPy';

const diagnosis = (name: string, title: string, permute: boolean, limits: object): Experiment => ({
  name,
  title,
  model: 'greedy-dbn',
  data: 'adhd200',
  settings: { permute },
  figures: [{ metric: 'balancedAccuracy', ...limits }],
});

export const experiments: Experiment[] = [
  {
    name: 'face-orl',
    title: 'Verification of people 31–40 of the ORL faces',
    model: 'face',
    data: 'orl-faces',
    settings: {},
    figures: [
      { metric: 'auc', reference: { value: 0.926, source: PIXELS }, atLeast: 0.926 },
      { metric: 'eer', reference: { value: 0.157, source: PIXELS }, atMost: 0.157 },
    ],
  },
  diagnosis('greedy-adhd', 'ALFF features of ADHD-200, split by row for want of subject ids', false, {}),
  diagnosis('greedy-adhd-permuted', 'The same with permuted labels', true, { atLeast: 0.45, atMost: 0.55 }),
];
