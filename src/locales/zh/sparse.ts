import type { sparse as en } from '../en/sparse';

export const sparse: typeof en = {};
