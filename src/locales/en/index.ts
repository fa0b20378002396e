import { importing } from './importing';

export const en = { importing };
