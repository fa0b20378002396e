import type { deep as en } from '../en/deep';

export const deep: typeof en = {};
