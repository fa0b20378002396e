import { useMemo } from 'react';
import { stageSpans } from '../../state/stages';
import { useLive } from '../hooks';

export function useStages() {
  const info = useLive((state) => state.info);
  const tuning = useLive((state) => state.tuning);
  return useMemo(() => stageSpans({ info, tuning }), [info, tuning]);
}
