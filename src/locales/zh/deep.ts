import type { deep as en } from '../en/deep';
import { dbn } from './dbn';

export const deep: typeof en = { dbn };
