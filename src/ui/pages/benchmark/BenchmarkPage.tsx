import { ClipboardCopy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { benchmarkCodec, benchmarks, blankRows } from '../../../state/jobs/benchmark';
import { JobBar } from '../../jobs/JobBar';
import { useDesign } from '../../jobs/use-design';
import { useJob } from '../../jobs/use-job';
import { Button, Panel, Switch, Table } from '../../kit';
import styles from './benchmark.module.css';
import { reportOf } from './report';

const markdownRow = (cells: string[]) => `| ${cells.join(' | ')} |`;

export default function BenchmarkPage() {
  const { t } = useTranslation();
  const [controls, set] = useDesign('benchmark', benchmarkCodec);
  const label = t('benchmark.everything');
  const job = useJob(benchmarks, { controls }, { set, describe: (of) => ({ [label]: of.controls.everything }) });
  const result = job.shown?.result;
  const { head, rows, notes } = reportOf(result ?? { rows: blankRows(controls), disturbed: false });

  function copy() {
    const table = [head, head.map(() => '---'), ...rows].map(markdownRow).join('\n');
    return navigator.clipboard.writeText([table, ...notes, navigator.userAgent].join('\n\n'));
  }

  return (
    <Panel
      title={t('benchmark.title')}
      className={styles.page}
      actions={
        <Button size="small" icon={ClipboardCopy} disabled={!result} onClick={copy}>
          {t('benchmark.copy')}
        </Button>
      }
    >
      <p>{t('benchmark.help')}</p>
      <JobBar job={job} start={t('benchmark.start')} className={styles.controls}>
        <Switch label={label} checked={controls.everything} onChange={(everything) => set({ everything })} />
      </JobBar>
      <Table head={head} rows={rows} caption={notes.join(' ')} className={styles.results} />
    </Panel>
  );
}
