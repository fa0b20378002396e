import { Refusal } from '../locales/message';
import { rbmSpec } from './rbm/spec';
import type { ModelSpec } from './spec';

/** In the order of the course. A model's maths is `<id>/trainer.ts`, which the runner alone loads. */
export const MODELS: ModelSpec[] = [rbmSpec];

export function specOf(id: string): ModelSpec {
  const spec = MODELS.find((model) => model.id === id);
  if (spec) return spec;
  throw new Refusal('settings.notChoice', { name: 'model', value: id, choices: MODELS.map(({ id }) => id).join(', ') });
}
