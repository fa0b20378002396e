import type { keeping as en } from '../en/keeping';

export const keeping: typeof en = {};
