import type { Experiment } from '../experiments';

const onDigits = {
  model: 'rbm',
  data: 'mnist-small',
  chosen: { epochs: 6 },
  metrics: ['reconstructionError', 'pseudoLikelihood'],
  pace: '100',
} satisfies Partial<Experiment>;

export const experiments: Experiment[] = [
  { ...onDigits, id: 'rate', texts: 'experiments.rate', runs: [{ rate: 0.0005 }, { rate: 0.05 }, { rate: 3 }] },
  {
    id: 'sampler',
    texts: 'experiments.sampler',
    model: 'rbm',
    data: 'bars-and-stripes',
    // A batch larger than the set leaves CD as it is, and gives PCD that many chains.
    chosen: { epochs: 12_000, rate: 0.05, schedule: 'linear', batch: 200, hidden: 12 },
    runs: [
      { sampler: 'cd', k: 1 },
      { sampler: 'cd', k: 10 },
      { sampler: 'pcd', k: 1 },
    ],
    metrics: ['logLikelihood', 'reconstructionError'],
    pace: '1000',
  },
  { ...onDigits, id: 'hidden', texts: 'experiments.hidden', runs: [{ hidden: 4 }, { hidden: 25 }, { hidden: 100 }] },
  {
    ...onDigits,
    id: 'overfitting',
    texts: 'experiments.overfitting',
    chosen: {},
    // 1,200 updates each.
    runs: [
      { examples: 100, epochs: 240 },
      { examples: 3000, epochs: 8 },
    ],
    metrics: ['reconstructionError', 'freeEnergyGap'],
    withTraining: true,
  },
  { ...onDigits, id: 'decay', texts: 'experiments.decay', runs: [{ decay: 0 }, { decay: 0.02 }, { decay: 0.1 }] },
  {
    ...onDigits,
    id: 'optimizer',
    texts: 'experiments.optimizer',
    chosen: { epochs: 5, rate: 0.005, momentum: 0.9 },
    runs: [{ optimizer: 'sgd' }, { optimizer: 'momentum' }, { optimizer: 'adam' }, { optimizer: 'nadam' }],
  },
];
