import { mean } from 'd3';
import { Play, Square } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../../../charts';
import { reasonFor, type Message } from '../../../locales/message';
import type { Options } from '../../../models/options';
import { mainRun } from '../../../state/address';
import { readLink } from '../../../state/link';
import { cancelSweep, startSweep, type Sweep } from '../../../state/sweep';
import { completeDesign, planOf, sweepCodec, type Design } from '../../../state/sweep-design';
import styles from '../../explore/pages.module.css';
import { useSay, useSpec } from '../../hooks';
import { Button, Progress } from '../../kit';

/** Before this share, starting the workers is most of what has been timed. */
const SHARE_FOR_A_FORECAST = 0.02;

function sizeOf(options: Options, design: Design): { runs: number; problem?: Message } {
  try {
    const { plan } = planOf(options, design);
    return { runs: plan.cells.length * plan.seeds };
  } catch (error) {
    return { runs: 0, problem: reasonFor(error) };
  }
}

function Standing({ sweep: { runs, state, seconds } }: { sweep: Sweep }) {
  const { t } = useTranslation();
  const share = mean(runs, (run) => run.share)!;
  const counts = { done: runs.filter(({ outcome }) => outcome).length, runs: runs.length };
  const left = Math.ceil((seconds * (1 - share)) / share);
  const time = left < 100 ? t('sweep.secondsLeft', { left }) : t('sweep.minutesLeft', { left: Math.round(left / 60) });
  return (
    <>
      <span className="numeric" data-testid="sweep" data-state={state} data-seconds={seconds}>
        {t(`sweep.${state}`, { ...counts, seconds: formatNumber(seconds, 2) })}
        {state === 'running' && share > SHARE_FOR_A_FORECAST && ` ${time}`}
      </span>
      {state === 'running' && (
        <div className={styles.meter}>
          <Progress label={t('sweep.title')} value={share} />
        </div>
      )}
    </>
  );
}

/** Start or Cancel, and how far the sweep is or why it cannot start. */
export function SweepStatus({ design, sweep }: { design: Design; sweep?: Sweep }) {
  const { t } = useTranslation();
  const say = useSay();
  const { options } = useSpec();
  const { runs, problem } = sizeOf(options, design);
  function start() {
    // A field that this click has just left has changed the link, which the page may not have followed yet.
    const latest = completeDesign(sweepCodec.decode(readLink(location.hash).page ?? ''), options, design);
    if (!sizeOf(options, latest).problem) startSweep(mainRun.setup!, latest);
  }
  return (
    <div className={styles.status}>
      {sweep?.state === 'running' ? (
        <Button icon={Square} onClick={cancelSweep}>
          {t('sweep.cancel')}
        </Button>
      ) : (
        <Button variant="primary" icon={Play} disabled={Boolean(problem)} onClick={start}>
          {problem ? t('sweep.title') : t('sweep.start', { count: runs })}
        </Button>
      )}
      {problem && (
        <p role="alert" className={styles.problem}>
          {say(problem)}
        </p>
      )}
      {sweep && <Standing sweep={sweep} />}
    </div>
  );
}
