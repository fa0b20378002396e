import { rbmOptions, type RbmSettings } from './rbm/spec';

/** For a model that is built on an RBM and offers only some of its options. */
export const PLAIN_RBM = Object.fromEntries(
  Object.entries(rbmOptions).map(([name, option]) => [name, option.default]),
) as RbmSettings;
