import { Play, Square, Trash2, TriangleAlert } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../../locales/format';
import type { Message } from '../../locales/message';
import type { JobDesign, JobRecord } from '../../state/jobs/lifecycle';
import { JOINT } from '../explore/names';
import { useSay } from '../hooks';
import { Button, IconButton, Notice, Popover, Progress, Select } from '../kit';
import styles from './jobs.module.css';
import type { JobView } from './use-job';

/** Before this share, starting the workers is most of what has been timed. */
const SHARE_FOR_A_FORECAST = 0.02;

/** The second click of a double one would land on whatever the first has put there. */
const once = (action: () => unknown) => (click: MouseEvent) => click.detail < 2 && action();

function Standing({ record, stale, count }: { record: JobRecord<unknown, unknown>; stale: boolean; count?: string }) {
  const { t } = useTranslation();
  const { kind, state, progress, seconds } = record;
  const left = Math.ceil((seconds * (1 - progress)) / progress);
  const time = left < 100 ? t('jobs.secondsLeft', { left }) : t('jobs.minutesLeft', { left: Math.round(left / 60) });
  return (
    <span className="numeric" data-testid={kind} data-state={state} data-seconds={seconds} data-stale={stale}>
      {t(`jobs.${state}`, { done: count ?? `${Math.floor(100 * progress)}%`, seconds: formatNumber(seconds, 2) })}
      {state === 'running' && progress > SHARE_FOR_A_FORECAST && ` ${time}`}
    </span>
  );
}

interface JobBarProps<Design extends JobDesign, Result> {
  job: JobView<Design, Result>;
  start: string;
  /** Why it cannot start. */
  refusal?: Message;
  /** How much of the job on show is done, if a share does not say it best. */
  count?: string;
  /** For a panel, where a line for a notice would squeeze the result. */
  compact?: boolean;
  className?: string;
  /** Controls, before the buttons. */
  children?: ReactNode;
}

/** Start and Cancel, how far the job on show has come, the earlier results, and whatever must be said of this one. */
export function JobBar<Design extends JobDesign, Result>(props: JobBarProps<Design, Result>) {
  const { job, start, refusal, count, compact, className = '', children } = props;
  const { jobs, shown, running, stale, listed } = job;
  const { t, i18n } = useTranslation();
  const say = useSay();
  const when = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'short', timeStyle: 'medium' });
  const results = listed.map(({ record: { startedAt }, name }) => ({
    value: startedAt,
    label: (name && name + JOINT) + when.format(startedAt),
  }));
  const problem = refusal ?? shown?.problem;
  const mark = stale && (
    <Notice kind="warning" action={{ label: t('jobs.adopt'), onClick: job.adopt }}>
      {t('jobs.stale', { difference: stale })}
    </Notice>
  );
  const markButton = (
    <Button size="small" icon={TriangleAlert} className={styles.stale}>
      <span>{t('jobs.other')}</span>
    </Button>
  );
  return (
    <div className={`${styles.bar} ${className}`} data-compact={compact}>
      {children}
      <Button variant="primary" icon={Play} disabled={Boolean(running ?? refusal)} onClick={once(job.start)}>
        {start}
      </Button>
      {running && (
        <Button icon={Square} onClick={once(() => jobs.stop())}>
          {t('jobs.cancel')}
        </Button>
      )}
      {shown && <Standing record={shown} stale={Boolean(stale)} count={count} />}
      {compact && mark && (
        <Popover label={t('jobs.other')} trigger={markButton}>
          {mark}
        </Popover>
      )}
      <div className={styles.meter}>{running && <Progress label={start} value={running.progress} />}</div>
      {shown && results.length > 1 && (
        <div className={styles.results}>
          <Select
            hideLabel
            label={t('jobs.results')}
            value={shown.startedAt}
            options={results}
            onChange={(startedAt) => jobs.pick(startedAt)}
          />
        </div>
      )}
      {shown && shown !== running && (
        <Popover
          key={shown.startedAt}
          label={t('jobs.delete')}
          trigger={<IconButton icon={Trash2} label={t('jobs.delete')} />}
        >
          <Button onClick={() => jobs.delete(shown)}>{t('jobs.forGood')}</Button>
        </Popover>
      )}
      {problem && <Notice kind="error">{say(problem)}</Notice>}
      {shown?.unsaved && <Notice kind="warning">{t('jobs.unsaved')}</Notice>}
      {!compact && mark}
    </div>
  );
}
