import type { Experiment } from '../experiment';

export const experiments: Experiment[] = [
  {
    name: 'dbn',
    title: 'The default DBN on MNIST',
    model: 'dbn',
    data: 'mnist',
    settings: {},
    figures: [{ metric: 'accuracy', atLeast: 0.975 }],
  },
];
