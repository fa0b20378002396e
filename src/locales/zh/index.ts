import type { en } from '../en';
import { importing } from './importing';
import { kit } from './kit';

export const zh: typeof en = { importing, kit };
