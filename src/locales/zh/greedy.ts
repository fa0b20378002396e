import type { greedy as en } from '../en/greedy';

export const greedy: typeof en = {};
