import type { en } from '../en';
import { importing } from './importing';

export const zh: typeof en = { importing };
