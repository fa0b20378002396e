import { useEffect } from 'react';
import { focus, nextPhase, openTab, previousPhase } from '../../state/focus';
import type { LiveRun } from '../../state/live-run';
import { useLive, useRun } from '../hooks';
import { useKeys } from '../use-keys';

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

/** The keyboard, and the clock of slow motion. A page may have a use of its own for a clicker's page keys. */
export function useClicker(turnPage?: (by: 1 | -1) => void): void {
  const run = useRun();
  const inSlowMotion = useLive(({ status, pace }) => status.playing && pace === 'slow');
  const [forward, back] = [() => movePhase(run, 1), () => movePhase(run, -1)];
  useKeys({
    ' ': () => togglePlay(run),
    ArrowRight: forward,
    ArrowDown: forward,
    ArrowLeft: back,
    ArrowUp: back,
    PageDown: turnPage ? () => turnPage(1) : forward,
    PageUp: turnPage ? () => turnPage(-1) : back,
  });

  // Another page has its own use for the processor.
  useEffect(() => () => void run.pause(), [run]);

  useEffect(() => {
    if (!inSlowMotion) return;
    openTab('stage', 'stepper');
    const clock = setInterval(() => nextPhase(run), SLOW_MOTION_MS);
    return () => clearInterval(clock);
  }, [run, inSlowMotion]);
}
