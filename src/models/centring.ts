// The offsets of centring, as a state carries them from one update to the next.

import type { Offsets } from '../kernels/device';
import { filled, type Matrix } from '../kernels/matrix';
import { slideOffset } from '../learning/reparameterise';
import type { State } from './trainer';

/** The data's, where they are known beforehand. Without them μ starts at the first batch's mean, and follows the later ones. */
export type Means = () => Float64Array;

/** μ for the batch v, and λ for so many hidden units. */
export function offsetsFor(state: State, v: Matrix, hidden?: number, means?: Means): Offsets {
  const { device } = v;
  const first = () =>
    means ? device.upload(1, v.columns, new Float32Array(means())) : device.columnMeans(v, { kind: 'linear' });
  return {
    visible: state.visibleOffset ?? first(),
    hidden: hidden === undefined ? undefined : (state.hiddenOffset ?? filled(device, 1, hidden, 0.5)),
  };
}

/** The entries of the next state, after a batch v with hidden probabilities q. */
export const slideOffsets = ({ visible, hidden }: Offsets, v: Matrix, q?: Matrix, means?: Means): State => ({
  ...(visible && { visibleOffset: means ? visible : slideOffset(visible, v) }),
  ...(hidden && q && { hiddenOffset: slideOffset(hidden, q) }),
});
