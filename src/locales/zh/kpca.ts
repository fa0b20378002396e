import type { kpca as en } from '../en/kpca';

export const kpca: typeof en = {};
