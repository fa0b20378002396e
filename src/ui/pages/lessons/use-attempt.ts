import { useEffect, useRef, useState } from 'react';
import type { Figures } from '../../../lessons/engine/actions';
import type { Step } from '../../../lessons/engine/lesson';
import { enter, perform } from '../../../lessons/engine/perform';
import { reasonFor, type Message } from '../../../locales/message';
import { useRun } from '../../hooks';

export type Attempt =
  | { state: 'waiting' | 'running' }
  | { state: 'held' | 'failed'; figures: Figures }
  | { state: 'interrupted'; reason: Message };

/** Enters a step, and tries it on request. Leaving the step stops it. */
export function useAttempt(step: Step) {
  const run = useRun();
  const [attempt, setAttempt] = useState<Attempt>({ state: 'waiting' });
  const entered = useRef<Promise<void>>(null);
  const trying = useRef<AbortController>(null);

  useEffect(() => {
    entered.current = enter(step, run);
    return () => trying.current?.abort();
  }, [step, run]);

  async function begin() {
    const afresh = trying.current !== null;
    trying.current?.abort();
    const { signal } = (trying.current = new AbortController());
    setAttempt({ state: 'running' });
    try {
      await (afresh ? enter(step, run, { afresh }) : entered.current);
      const figures = await perform(step, run, signal);
      if (!signal.aborted) setAttempt({ state: step.check(figures) ? 'held' : 'failed', figures });
    } catch (error) {
      if (!signal.aborted) setAttempt({ state: 'interrupted', reason: reasonFor(error) });
    }
  }

  function stop() {
    trying.current?.abort();
    void run.pause();
    setAttempt({ state: 'waiting' });
  }

  return { attempt, begin, stop, hurry: () => run.setPace('max') };
}
