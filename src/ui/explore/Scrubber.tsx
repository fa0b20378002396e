import { bisectCenter } from 'd3';
import { useRef, useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useLive, useRun, useSay } from '../hooks';
import styles from './Timeline.module.css';
import { useStages } from './use-stages';

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** A drag asks for more places than the run can visit, so it goes to the latest each time that it is free. */
function useSeek() {
  const run = useRun();
  const [target, setTarget] = useState<number>();
  const wanted = useRef<number>(undefined);
  async function seek(update: number) {
    const busy = wanted.current !== undefined;
    wanted.current = update;
    setTarget(update);
    if (busy) return;
    for (let reached; reached !== wanted.current;) await run.rewind((reached = wanted.current));
    wanted.current = undefined;
    // Pausing fetches a frame, so the thumb is let go only when the run is seen to be there.
    await run.pause();
    setTarget(wanted.current);
  }
  return [target, seek] as const;
}

/** The run from its start to its furthest point or, with stages, to its end. The thumb stops at checkpoints. */
export function Scrubber() {
  const { t } = useTranslation();
  const say = useSay();
  const { update, checkpoints } = useLive(({ status }) => status);
  const stages = useStages();
  const [target, seek] = useSeek();
  const stops = [...new Set([...checkpoints, update])].sort((a, b) => a - b);
  const furthest = stops.at(-1)!;
  const length = Math.max(furthest, stages.at(-1)?.end ?? 0, 1);
  const percent = (updates: number) => `${(100 * updates) / length}%`;
  const shown = target ?? update;

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = stops[bisectCenter(stops, shown) + step];
    if (next !== undefined) void seek(next);
  }

  return (
    <div className={styles.scrubber}>
      <div className={styles.track} aria-hidden>
        <div className={styles.recorded} style={{ width: percent(furthest) }} />
        <div className={styles.played} style={{ width: percent(shown) }} />
        {stages.map(({ title, start, end }, index) => (
          <div
            key={index}
            className={styles.span}
            style={{ left: percent(start), width: percent((end > start ? end : length) - start) }}
          >
            <span>{title && say(title)}</span>
          </div>
        ))}
      </div>
      <input
        type="range"
        aria-label={t('timeline.title')}
        aria-valuetext={t('timeline.update', { update: shown })}
        max={length}
        value={shown}
        disabled={stops.length < 2}
        onChange={({ target }) => seek(stops[bisectCenter(stops, target.valueAsNumber)])}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
