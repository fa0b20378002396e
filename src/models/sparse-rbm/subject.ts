import type { DataProfile } from '../../data/profile';
import type { Matrix } from '../../kernels/matrix';
import type { Subject } from '../rbm/probes/subject';
import { rbmSubject } from '../rbm/subject';
import type { State } from '../trainer';
import type { SparseSettings } from './spec';

/** The penalty holds the hidden units further off than the data would, and CD never meets the chains that then fade. */
export function sparseSubject(state: State, settings: SparseSettings, data: DataProfile, like?: Matrix): Subject {
  const plain = rbmSubject(state, settings, data, like);
  return plain.start === 'data' && settings.strength > 0
    ? { ...plain, sweeps: 1, note: { key: 'dream.fades' } }
    : plain;
}
