import type { Experiment } from '../experiments';

export const experiments: Experiment[] = [
  {
    id: 'dynamic-rate',
    texts: 'dbn.race',
    model: 'dbn',
    data: 'mnist-small',
    chosen: { epochs: 6, rival: false },
    runs: ['dynamic', 'sgd', 'momentum', 'nadam'].map((optimizer) => ({ optimizer })),
    metrics: ['reconstructionError', 'accuracy'],
    pace: '100',
  },
];
