import type { benchmark as en } from '../en/benchmark';

export const benchmark: typeof en = {};
