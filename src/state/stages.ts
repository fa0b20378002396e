import type { Message } from '../locales/message';
import { specOf } from '../models/registry';
import type { LiveState } from './live-state';

export interface StageSpan {
  title?: Message;
  /** In updates. A stage without an end has its start for one. */
  start: number;
  end: number;
}

/** Empty for a model without stages. */
export function stageSpans({ info, tuning }: Pick<LiveState, 'info' | 'tuning'>): StageSpan[] {
  const spans: StageSpan[] = [];
  if (!info || !tuning) return spans;
  for (const { title, epochs, batch } of specOf(info.model).stages?.(tuning.settings) ?? []) {
    const start = spans.at(-1)?.end ?? 0;
    spans.push({ title, start, end: start + epochs * Math.ceil(info.trainRows / batch) });
  }
  return spans;
}
