// Trained models that come with the app. `npm run reproduce` trains those of digits, and scripts/make-trained.ts the others.

import { specOf } from './registry';

/** The model of each, by its id. The gallery has a button for each. */
export const SHIPPED: Record<string, string> = {
  'digits-rbm': 'rbm',
  boltzmann: 'boltzmann',
  'sparse-rbm': 'sparse-rbm',
  'class-rbm': 'class-rbm',
  dbn: 'dbn',
  'digits-dbn': 'dbn',
  'sparse-dbn': 'sparse-dbn',
  dbm: 'dbm',
  'gamma-dbn': 'gamma-dbn',
  'kpca-dbn': 'kpca-dbn',
  'pca2d-rbm': 'pca2d-rbm',
  'greedy-dbn': 'greedy-dbn',
  gait: 'gait',
  face: 'face',
};

export const isShipped = (id: string) => Object.hasOwn(SHIPPED, id);

export const shippedOf = (model: string) => Object.keys(SHIPPED).filter((id) => SHIPPED[id] === model);

/** The set that it opens on. The Boltzmann machine's usual one gives it nothing to learn. */
export const shippedData = (id: string) => (id === 'boltzmann' ? 'encoder' : specOf(SHIPPED[id]).data);

/** Within the built site, and within public/. */
export const shippedFile = (id: string) => `models/${id}.npz`;
