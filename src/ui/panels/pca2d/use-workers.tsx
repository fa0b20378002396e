import type { Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reasonFor, type Message } from '../../../locales/message';
import type { Settings } from '../../../models/options';
import { Cancelled, type Pool } from '../../../runner/pool';
import type { MapReduceApi } from '../../../worker/map-reduce.worker';
import { workerPool } from '../../../worker/pool';
import { useLive, useRun, useSay } from '../../hooks';
import { Button, Notice } from '../../kit';

export interface Crew {
  /** A new Web Worker, which lasts as long as the job. */
  hire(): Promise<Remote<MapReduceApi>>;
  /** The run's data, and what the user chose. */
  data: string;
  chosen: Settings;
}

const startWorker = () =>
  new Worker(new URL('../../../worker/map-reduce.worker.ts', import.meta.url), { type: 'module' });

/** A job in workers of its own, with the button that starts and stops it. Leaving the panel stops it too. */
export function useWorkers(label: string, job: (crew: Crew) => Promise<void>) {
  const { t } = useTranslation();
  const say = useSay();
  const run = useRun();
  const data = useLive(({ info }) => info.data);
  const chosen = useLive(({ tuning }) => tuning.chosen);
  const pools = useRef<Pool<MapReduceApi>[]>([]);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Message>();
  const stop = () => pools.current.splice(0).forEach((pool) => pool.close());
  useEffect(() => stop, []);

  async function start() {
    setBusy(true);
    setFailure(undefined);
    await run.pause();
    try {
      await new Promise<void>((resolve, reject) => {
        // Each worker's one task never ends, so that stopping or losing any of them ends the job.
        const hire = () =>
          new Promise<Remote<MapReduceApi>>((hired) => {
            const pool = workerPool<MapReduceApi>(startWorker, 1);
            pools.current.push(pool);
            pool.run((api) => new Promise(() => hired(api))).catch(reject);
          });
        job({ hire, data, chosen }).then(resolve, reject);
      });
    } catch (error) {
      if (!(error instanceof Cancelled)) setFailure(reasonFor(error));
    }
    stop();
    setBusy(false);
  }

  return {
    busy,
    button: (
      <Button variant={busy ? 'plain' : 'primary'} onClick={busy ? stop : start}>
        {busy ? t('mapReduce.stop') : label}
      </Button>
    ),
    notice: failure && <Notice kind="error">{say(failure)}</Notice>,
  };
}
