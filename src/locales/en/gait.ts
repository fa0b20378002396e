import { gaitPanels } from './gait-panels';

export const gait = {
  ...gaitPanels,
  gait: {
    title: 'Gait recognition',
    help: 'Tells people apart by their walk: from frames to energy images, then four kinds of features against four classifiers.',
    learning: '{{features}} training, split {{split}}',
    classifying: 'Tests, split {{split}}',
    needsPictures:
      'Gait recognition needs pictures: a video, folders of frames or silhouettes, or an array [sequence, frame, height, width].',
    needsLabels:
      'features={{features}} needs to know who walks. Put each person in a folder, or set features to rbm or pca.',
    unlabelledTest: 'The test data does not say who walks. Give it labels.',
    nobody:
      'No walker was found in these frames. The camera must be still; try a lower threshold, or say what the input is.',
    tooMany:
      'This data gives more than the limit of {{limit, number}} energy images. Use fewer walks, or set period to stride.',
    tooLarge:
      'Energy images of {{height}} × {{width}} are over the limit of {{limit, number}} pixels. Import them smaller, or set input to silhouettes.',
    tooSmall: 'Energy images of {{height}} × {{width}} are too small for the CNN. Choose other features.',
    untrained: 'This model was saved before its features had been fitted. Train it further first.',
    equations: {
      background: 'A pixel’s mixture',
      energy: 'Energy image',
      rbm: 'RBM features',
      lda: 'LDA',
      svm: 'SVM',
      twin: 'Twin SVM',
    },
    options: {
      features: {
        label: 'Features',
        help: 'What an energy image is turned into: one row of the table, or all four.',
        choices: { all: 'All', rbm: 'RBM', pca: 'PCA', lda: 'LDA', cnn: 'CNN' },
      },
      classifier: {
        label: 'Classifier',
        help: 'What names the walker from the features: one column of the table, or all four.',
        choices: { all: 'All', svm: 'SVM', 'twin-svm': 'Twin SVM', knn: 'k-NN', ann: 'ANN' },
      },
      split: {
        label: 'Split',
        help: 'A third is held out. By image, steps of one walk land on both sides, which flatters every method.',
        choices: { sequence: 'By walk', image: 'By image' },
      },
      splits: { label: 'Splits', help: 'How many random splits the accuracies are averaged over.' },
      input: {
        label: 'Input',
        help: 'How far along the data already is. The steps before that are left out.',
        choices: {
          auto: 'Guess',
          frames: 'Camera frames',
          silhouettes: 'Silhouettes',
          aligned: 'Aligned silhouettes',
          energy: 'Energy images',
        },
      },
      threshold: {
        label: 'Threshold',
        help: 'How many of 255 grey levels from the background a pixel must be to count as moving.',
      },
      side: { label: 'Silhouette size', help: 'The side of the square that each silhouette is scaled into.' },
      period: {
        label: 'Period',
        help: 'What one energy image averages: from a peak of the area to the next, or to the one after.',
        choices: { step: 'One step', stride: 'Full stride' },
      },
      hidden: { label: 'RBM units', help: 'How many features the RBM learns.' },
      rate: { label: 'RBM rate', help: 'The RBM’s first step size, which falls evenly to zero.' },
      components: { label: 'Components', help: 'How many principal axes PCA keeps. LDA starts from these.' },
      kernel: {
        label: 'CNN kernel',
        help: 'The side of each convolution’s window.',
        choices: { 5: '5 × 5', 3: '3 × 3' },
      },
      cost: { label: 'SVM cost C', help: 'What an example on the wrong side of the margin costs.' },
      twinCost: { label: 'Twin SVM cost C', help: 'What it costs when another class comes near a class’s plane.' },
      neighbours: { label: 'Neighbours k', help: 'How many of the nearest training images vote.' },
      annUnits: { label: 'ANN units', help: 'The width of the network’s hidden layer.' },
      epochs: { label: 'RBM epochs', help: 'The RBM’s passes over the energy images, in each split.' },
      cnnEpochs: { label: 'CNN epochs', help: 'The CNN’s passes. Half as many as the RBM’s, unless set.' },
    },
  },
  walkers: {
    title: 'Walkers',
    help: '20 jointed figures, each with a build and a gait of its own, cross a noisy scene 4 times.',
  },
  video: {
    unreadable: '{{file}} is no video that this browser can play. Try MP4 or WebM, or a folder of its frames.',
    tooLong: '{{file}} is longer than {{limit}} seconds. Cut it down to one walk.',
  },
};
