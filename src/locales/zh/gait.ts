import type { gait as en } from '../en/gait';

export const gait: typeof en = {};
