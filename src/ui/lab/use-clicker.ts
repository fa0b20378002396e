import { useEffect } from 'react';
import { focus, nextPhase, openTab, previousPhase } from '../../state/focus';
import type { LiveRun } from '../../state/live-run';
import { useLive, useRun } from '../hooks';

const SLOW_MOTION_MS = 1400;

/** Pauses, brings the stepper into view, and moves it by one phase. */
export async function movePhase(run: LiveRun, by: 1 | -1): Promise<void> {
  openTab('stage', 'stepper');
  if (run.store.getState().status?.playing) await run.pause();
  if (by > 0) await nextPhase(run);
  else previousPhase();
}

export async function togglePlay(run: LiveRun): Promise<void> {
  const { status, pace } = run.store.getState();
  if (status?.playing) return run.pause();
  if (pace !== 'slow') focus.setState({ phase: undefined });
  await run.play();
}

const KEYS: Record<string, ((run: LiveRun) => Promise<void>) | undefined> = {
  ' ': togglePlay,
  ArrowRight: (run) => movePhase(run, 1),
  ArrowDown: (run) => movePhase(run, 1),
  PageDown: (run) => movePhase(run, 1),
  ArrowLeft: (run) => movePhase(run, -1),
  ArrowUp: (run) => movePhase(run, -1),
  PageUp: (run) => movePhase(run, -1),
};

/** A clicker's page keys work wherever the focus is; the others give way to a control that uses them. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=dialog]')) return true;
  if (key.startsWith('Page')) return false;
  if (target.closest('input, select, textarea')) return true;
  return key === ' ' && target.matches('button, a') && reachedByKeyboard;
}

let reachedByKeyboard = false;

/** The keyboard, and the clock of slow motion. */
export function useClicker(): void {
  const run = useRun();
  const inSlowMotion = useLive(({ status, pace }) => status.playing && pace === 'slow');

  useEffect(() => {
    const listening = new AbortController();
    function onKey(event: KeyboardEvent) {
      const action = KEYS[event.key];
      if (event.key === 'Tab') reachedByKeyboard = true;
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.defaultPrevented || belongsToControl(event)) return;
      event.preventDefault();
      void action(run);
    }
    addEventListener('keydown', onKey, listening);
    addEventListener('pointerdown', () => (reachedByKeyboard = false), listening);
    return () => listening.abort();
  }, [run]);

  useEffect(() => {
    if (!inSlowMotion) return;
    openTab('stage', 'stepper');
    const clock = setInterval(() => nextPhase(run), SLOW_MOTION_MS);
    return () => clearInterval(clock);
  }, [run, inSlowMotion]);
}
