import { createStore } from 'zustand/vanilla';
import type { LiveRun } from './live-run';

/** What the user is looking at. A unit chosen anywhere is chosen everywhere. */
export interface Focus {
  unit: number;
  /** Without one, the stepper follows the weight that changes most. */
  visible?: number;
  /** Without one, the stepper shows the whole update. */
  phase?: number;
  /** How many phases the update on show has. */
  phases: number;
  /** The open tab in each place of the screen. */
  tabs: Record<string, string | undefined>;
  /** Panels' own controls, by name, where they are not at their defaults. */
  controls: Record<string, unknown>;
}

export const focus = createStore<Focus>(() => ({ unit: 0, phases: 1, tabs: {}, controls: {} }));

export const chooseUnit = (unit: number) => focus.setState({ unit });

export const chooseVisible = (visible: number) => focus.setState({ visible });

export const openTab = (place: string, panel: string) =>
  focus.setState(({ tabs }) => ({ tabs: { ...tabs, [place]: panel } }));

export const setControl = (name: string, value: unknown) =>
  focus.setState(({ controls }) => ({ controls: { ...controls, [name]: value } }));

/** Past the last phase, the update is applied and the next one begins, unless the run has ended. */
export async function nextPhase(run: LiveRun): Promise<void> {
  const { phase = -1, phases } = focus.getState();
  const { finished, diverged } = run.store.getState().status ?? {};
  if (phase + 1 >= phases && (finished || diverged)) return;
  focus.setState({ phase: phase + 1 < phases ? phase + 1 : 0 });
  if (phase + 1 >= phases) await run.step('batch');
}

export function previousPhase(): void {
  focus.setState(({ phase = 0 }) => ({ phase: Math.max(phase - 1, 0) }));
}
