// Trained models that come with the app. `npm run reproduce` trains those of digits, and `npm run gallery` the others.

/** The model of each, by its id. A model's first is what its "Open trained" opens. */
export const SHIPPED: Record<string, string> = {
  'digits-rbm': 'rbm',
  dbn: 'dbn',
  'sparse-dbn': 'sparse-dbn',
  dbm: 'dbm',
  'gamma-dbn': 'gamma-dbn',
  gait: 'gait',
  face: 'face',
};

export const isShipped = (id: string) => Object.hasOwn(SHIPPED, id);

export const shippedOf = (model: string) => Object.keys(SHIPPED).filter((id) => SHIPPED[id] === model);

/** Within the built site, and within public/. */
export const shippedFile = (id: string) => `models/${id}.npz`;
