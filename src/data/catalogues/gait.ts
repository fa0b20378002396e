import type { Catalogue } from '../catalogue';

export const catalogue: Catalogue = {
  walkers: {
    texts: 'walkers',
    generated: true,
    special: true,
    load: async () => (await import('../datasets/walkers')).walkers().dataset,
  },
};
