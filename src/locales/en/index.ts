import { importing } from './importing';
import { kit } from './kit';

export const en = { importing, kit };
