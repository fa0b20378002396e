import { useEffect, useRef, useState } from 'react';
import type { Step } from '../../../lessons/engine/lesson';
import { enter, perform } from '../../../lessons/engine/perform';
import { note, type Finding } from '../../../lessons/engine/progress';
import { reasonFor, type Message } from '../../../locales/message';
import { useRun } from '../../hooks';
import { togglePlay } from '../../lab/use-clicker';

export type Attempt =
  | { state: 'waiting' | 'running' | 'paused' }
  | { state: 'held' | 'failed'; finding: Finding }
  | { state: 'interrupted'; reason: Message };

/** Enters a step, and tries it on request. Leaving the step stops it. */
export function useAttempt(step: Step, page: string) {
  const run = useRun();
  const [attempt, setAttempt] = useState<Attempt>({ state: 'waiting' });
  const trying = useRef<AbortController>(null);

  useEffect(() => {
    void enter(step, run);
    return () => trying.current?.abort();
  }, [step, run]);

  async function begin() {
    const afresh = trying.current !== null;
    trying.current?.abort();
    const { signal } = (trying.current = new AbortController());
    const onPause = (paused: boolean) =>
      setAttempt((now) =>
        now.state === (paused ? 'running' : 'paused') ? { state: paused ? 'paused' : 'running' } : now,
      );
    setAttempt({ state: 'running' });
    try {
      if (afresh) await enter(step, run, { afresh });
      signal.throwIfAborted();
      const finding = await perform(step, { run, signal, onPause });
      signal.throwIfAborted();
      setAttempt({ state: finding.held ? 'held' : 'failed', finding });
      // JSON holds no other numbers.
      if (Object.values(finding.figures).every(Number.isFinite)) note(page, { finding });
    } catch (error) {
      if (!signal.aborted) setAttempt({ state: 'interrupted', reason: reasonFor(error) });
    }
  }

  function stop() {
    trying.current?.abort();
    void run.pause();
    setAttempt({ state: 'waiting' });
  }

  const hurry = () => run.setPace('max');
  /** What the step's one button does next. */
  const press = attempt.state === 'running' ? hurry : attempt.state === 'paused' ? () => togglePlay(run) : begin;
  return { attempt, press, stop };
}
