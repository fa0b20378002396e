import type { en } from '../en';
import { importing } from './importing';
import { kit } from './kit';
import * as lab from './lab';
import * as options from './options';
import * as run from './run';
import { stepper } from './stepper';

export const zh: typeof en = {
  importing,
  kit,
  ...lab,
  ...options,
  ...run,
  stepper,
};
