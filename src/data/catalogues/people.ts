import type { Catalogue } from '../catalogue';

export const catalogue: Catalogue = {
  faces: {
    texts: 'face.drawn',
    generated: true,
    special: true,
    load: async () => (await import('../datasets/faces')).faces(),
  },
  subjects: {
    texts: 'greedy-dbn.subjects',
    generated: true,
    special: true,
    load: async () => (await import('../datasets/subjects')).subjects(),
  },
};
