import type { Experiment, Figure } from '../experiment';

const NEAR = 0.03;

const near = (value: number): Omit<Figure, 'metric'> => ({
  reference: { value, source: 'scikit-learn' },
  atLeast: value - NEAR,
  atMost: value + NEAR,
});

const onUsf = (features: string, classifier: string, figure: Omit<Figure, 'metric'>): Experiment => ({
  name: `gait-${features}-${classifier}`,
  title: `${features.toUpperCase()} + ${classifier.toUpperCase()} on the USF gait gallery, mean of five 2:1 splits`,
  model: 'gait',
  data: 'usf-gait',
  settings: { features, classifier },
  figures: [{ metric: 'accuracy', ...figure }],
});

const onDigits = (name: string, title: string, project: boolean): Experiment => ({
  name,
  title,
  model: 'pca2d-rbm',
  data: 'mnist-small',
  settings: { project },
  figures: [{ metric: 'accuracy', atLeast: 0.9 }],
});

export const experiments: Experiment[] = [
  onUsf('pca', 'svm', near(0.865)),
  onUsf('lda', 'knn', near(0.844)),
  onUsf('rbm', 'svm', { atLeast: 0.8 }),
  onDigits('pca2d-rbm', '(2D)²PCA + RBM on a part of MNIST', true),
  onDigits('pca2d-rbm-pixels', 'The same RBM classifier on the raw pixels', false),
];
