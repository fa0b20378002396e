import { useEffect, useState } from 'react';
import { reasonFor, type Message } from '../../../locales/message';
import { METHOD_NAMES } from '../../../methods/search/population';
import type { SearchPlan } from '../../../methods/search/search';
import { Cancelled } from '../../../runner/pool';
import { race, type Race } from '../../../runner/search/race';
import type { Task, TrialsApi } from '../../../runner/search/trials';
import { workerPool } from '../../../worker/pool';

/** Each worker holds a copy of the data. */
const MOST_WORKERS = 8;

export interface Entry {
  task: Task;
  plan: Omit<SearchPlan, 'dimensions'>;
}

const startWorker = () => new Worker(new URL('../../../worker/search.worker.ts', import.meta.url), { type: 'module' });

/** A race of all the methods. What was measured stays when it is stopped, and leaving the page stops it. */
export function useRace() {
  const [running, setRunning] = useState<Entry>();
  const [result, setResult] = useState<Entry & Race>();
  const [problem, setProblem] = useState<Message>();

  useEffect(() => {
    if (!running) return;
    const pool = workerPool<TrialsApi>(startWorker, MOST_WORKERS);
    race(pool, running.task, METHOD_NAMES, running.plan, (now) => setResult({ ...running, ...now })).then(
      () => setRunning(undefined),
      (error) => {
        if (error instanceof Cancelled) return;
        setProblem(reasonFor(error));
        setRunning(undefined);
      },
    );
    return () => pool.close();
  }, [running]);

  function start(entry: Entry) {
    setProblem(undefined);
    setResult({ ...entry, standings: [], progress: 0 });
    setRunning(entry);
  }
  return { running: running !== undefined, result, problem, start, stop: () => setRunning(undefined) };
}
