import { useMemo } from 'react';
import type { Message } from '../../locales/message';
import { useLive, useSpec } from '../hooks';

export interface StageSpan {
  title?: Message;
  /** In updates. A stage without an end has its start for one. */
  start: number;
  end: number;
}

/** Empty for a model without stages. */
export function useStages(): StageSpan[] {
  const spec = useSpec();
  const settings = useLive(({ tuning }) => tuning.settings);
  const rows = useLive(({ info }) => info.trainRows);
  return useMemo(() => {
    const spans: StageSpan[] = [];
    for (const { title, epochs, batch } of spec.stages?.(settings) ?? []) {
      const start = spans.at(-1)?.end ?? 0;
      spans.push({ title, start, end: start + epochs * Math.ceil(rows / batch) });
    }
    return spans;
  }, [spec, settings, rows]);
}
