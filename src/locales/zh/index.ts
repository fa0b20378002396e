import type { en } from '../en';
import { benchmark } from './benchmark';
import { boltzmann } from './boltzmann';
import { classify } from './classify';
import { course } from './course';
import { deep } from './deep';
import { explore } from './explore';
import { face } from './face';
import { figures } from './figures';
import { gait } from './gait';
import { gamma } from './gamma';
import { greedy } from './greedy';
import { importing } from './importing';
import { jobs } from './jobs';
import { keeping } from './keeping';
import { kit } from './kit';
import { kpca } from './kpca';
import * as lab from './lab';
import * as options from './options';
import { pca2d } from './pca2d';
import { probes } from './probes';
import { queries } from './queries';
import * as run from './run';
import { search } from './search';
import { sparse } from './sparse';
import { stepper } from './stepper';

export const zh: typeof en = {
  figures,
  importing,
  jobs,
  kit,
  queries,
  ...lab,
  ...options,
  ...run,
  stepper,
  ...probes,
  ...explore,
  ...keeping,
  ...boltzmann,
  ...sparse,
  ...classify,
  ...deep,
  ...gamma,
  ...kpca,
  ...search,
  ...gait,
  ...pca2d,
  ...face,
  ...greedy,
  ...course,
  ...benchmark,
};
