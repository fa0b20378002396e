import type { pca2d as en } from '../en/pca2d';

export const pca2d: typeof en = {};
