import type { face as en } from '../en/face';

export const face: typeof en = {};
