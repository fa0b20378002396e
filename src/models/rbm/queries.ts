import { freeEnergy, reconstruct } from '../../learning/rbm';
import type { Queries } from '../queries';
import { samplingQueries } from './probes/sampling';
import type { SubjectFor } from './probes/subject';
import type { RbmSettings } from './spec';

export function rbmQueries(subjectFor: SubjectFor, { visible, hiddenUnits, dropout }: RbmSettings): Queries {
  const { sample, fill } = samplingQueries(subjectFor);
  const hasEnergy = hiddenUnits === 'binary' && dropout === 0;
  // Count units share out a row's total, which a row with a gap does not have.
  const counts = visible === 'counts';
  return {
    sample: (examples) => ({ ...sample(examples), needsExamples: counts }),
    fill: counts ? undefined : fill,
    score(v) {
      const { rbm } = subjectFor(v);
      return { back: reconstruct(rbm, v).vMean, freeEnergy: hasEnergy ? freeEnergy(rbm, v) : undefined };
    },
  };
}
