import type { Views } from './views';

/** One phase of an update, in words and in its own numbers. */
export type Narration = Pick<Views['update'], 'phase' | 'phases' | 'title' | 'caption' | 'formula' | 'numbers'>;

/** The phase to ask for where no phase is told: the whole update shows, and nothing is worked out. */
export const WHOLE_UPDATE = Number.MAX_SAFE_INTEGER;

/** Phase `wanted` of these. A phase past the end is the last. */
export function narrate<Phase extends Partial<Narration>>(phases: Phase[], wanted: number) {
  const phase = Math.min(wanted, phases.length - 1);
  return { ...phases[phase], phase, phases: phases.length };
}
