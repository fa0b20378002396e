import type { Views } from './views';

/** One phase of an update, in words and in its own numbers. */
export type Narration = Pick<Views['update'], 'phase' | 'phases' | 'title' | 'caption' | 'formula' | 'numbers'>;

/** Phase `wanted` of these. A phase past the end is the last. */
export function narrate<Phase extends Omit<Narration, 'phase' | 'phases'>>(phases: Phase[], wanted: number) {
  const phase = Math.min(wanted, phases.length - 1);
  return { ...phases[phase], phase, phases: phases.length };
}
