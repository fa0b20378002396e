export const dbn = {
  title: 'Deep belief network',
  help: 'A stack of RBMs, each pre-trained on the one below, then fine-tuned as one network by back-propagation.',
  pretraining: 'Pre-training layer {{layer}}',
  fineTuning: 'Fine-tuning',
  tooManyWeights:
    'layers={{layers}} has {{weights, number}} weights on this data, and the limit is {{limit, number}}. Make the layers narrower.',
  needsLabels: 'head=classifier needs labels, and this data has none. Give labels, or set head to autoencoder.',
  equations: { pretraining: 'Pre-training', outputError: 'Error at the output', back: 'Going back' },
  options: {
    epochs: { label: 'Epochs', help: 'Passes over the data in each stage.' },
    rate: { label: 'Pre-training rate', help: 'The size of each RBM’s steps. A Gaussian layer takes a tenth of it, except under Adam and Nadam.' },
  },
};
