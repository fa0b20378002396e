import type { Experiment } from '../experiment';

const WITH_AIS = ['--likelihood', 'ais'];

export const experiments: Experiment[] = [
  {
    name: 'rbm-mnist',
    title: 'RBM, 784 × 500, test log-likelihood',
    model: 'rbm',
    data: 'mnist',
    settings: {
      hidden: 500,
      sampler: 'pcd',
      batch: 100,
      epochs: 400,
      optimizer: 'sgd',
      rate: 0.05,
      decay: 0.00005,
      schedule: 'linear',
    },
    flags: WITH_AIS,
    figures: [
      {
        metric: 'logLikelihood',
        reference: { value: -86.34, source: 'CD-25, Salakhutdinov and Murray 2008' },
        atLeast: -86.34,
      },
    ],
  },
  {
    name: 'dbn-mnist',
    title: 'DBN, 500-500-2000, fine-tuned',
    model: 'dbn',
    data: 'mnist',
    settings: {
      layers: '500-500-2000',
      batch: 100,
      pretrainEpochs: 10,
      epochs: 30,
      optimizer: 'adam',
      rate: 0.002,
      fineRate: 0.002,
      dropout: 0.2,
      inputDropout: 0.2,
      decay: 0,
      schedule: 'linear',
    },
    figures: [
      { metric: 'accuracy', reference: { value: 0.9875, source: 'Hinton, Osindero and Teh 2006' }, atLeast: 0.9875 },
    ],
  },
  {
    name: 'class-rbm-mnist',
    title: 'Discriminative classification RBM, 500 hidden units',
    model: 'class-rbm',
    data: 'mnist',
    settings: { objective: 'discriminative', hidden: 500 },
    figures: [{ metric: 'accuracy', atLeast: 0.98 }],
  },
  {
    name: 'dbm-mnist',
    title: 'DBM, 500-1000, bound on the test log-likelihood',
    model: 'dbm',
    data: 'mnist',
    settings: {
      layers: '500-1000',
      batch: 100,
      pretrainEpochs: 10,
      epochs: 80,
      meanFieldSteps: 3,
      sweeps: 2,
      optimizer: 'sgd',
      fineRate: 0.05,
      decay: 0.00005,
    },
    flags: WITH_AIS,
    figures: [{ metric: 'logLikelihood', reference: { value: -84.62, source: 'Salakhutdinov and Hinton 2009' } }],
  },
];
