import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { benchmarkCodec, benchmarks, blankRows } from '../../../state/jobs/benchmark';
import { timedRun } from '../../../state/jobs/time-the-lab';
import { RunContext } from '../../hooks';
import { JobBar } from '../../jobs/JobBar';
import { useDesign } from '../../jobs/use-design';
import { useJob } from '../../jobs/use-job';
import { Panel, Switch, Table } from '../../kit';
import { EveryPlace } from '../../lab/Lab';
import { useLayout } from '../../lab/use-layout';
import { Copyable } from '../../presenting/Copyable';
import styles from './benchmark.module.css';
import { reportAsText, reportOf } from './report';

/** To be watched and not used, as a click would change what is timed. */
function TimedLab() {
  return (
    <div className={styles.lab} inert data-testid="timed-lab">
      <EveryPlace layout={useLayout()} />
    </div>
  );
}

export default function BenchmarkPage() {
  const { t } = useTranslation();
  const [controls, set] = useDesign('benchmark', benchmarkCodec);
  const label = t('benchmark.everything');
  const job = useJob(benchmarks, { controls }, { set, describe: (of) => ({ [label]: of.controls.everything }) });
  const result = job.shown?.result;
  const { head, rows, notes } = reportOf(result ?? { rows: blankRows(controls), disturbed: false });
  const { run } = useStore(timedRun);

  return (
    <>
      <Panel title={t('benchmark.title')} className={styles.page}>
        <p>{t('benchmark.help')}</p>
        <JobBar job={job} start={t('benchmark.start')} className={styles.controls}>
          <Switch label={label} checked={controls.everything} onChange={(everything) => set({ everything })} />
        </JobBar>
        <Table head={head} rows={rows} caption={notes.join(' ')} className={styles.results} />
        {result && job.shown?.state !== 'running' && (
          <Copyable label={t('benchmark.report')} text={reportAsText(result, navigator)} action={t('benchmark.copy')} />
        )}
      </Panel>
      {run && (
        <RunContext value={run}>
          <TimedLab />
        </RunContext>
      )}
    </>
  );
}
