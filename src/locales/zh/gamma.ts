import type { gamma as en } from '../en/gamma';

export const gamma: typeof en = {};
