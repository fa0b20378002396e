import { signedScale, STANDARD_SCALE } from '../../scales';
import type { Scale } from '../../views';
import type { RbmSettings } from '../spec';

/** Grey where values are probabilities or states. */
export const visibleScale = ({ visible }: RbmSettings, values: Float32Array): Scale =>
  visible === 'gaussian' ? STANDARD_SCALE : visible === 'counts' ? signedScale(values) : 'grey';

export const hiddenScale = ({ hiddenUnits }: RbmSettings, values: Float32Array): Scale =>
  hiddenUnits === 'rectified' ? signedScale(values) : 'grey';
