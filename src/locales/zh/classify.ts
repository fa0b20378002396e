import type { classify as en } from '../en/classify';

export const classify: typeof en = {};
