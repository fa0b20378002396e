import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LineChart, seriesColour } from '../../../charts';
import { METHOD_NAMES, type MethodName } from '../../../methods/search/population';
import { Panel, Table } from '../../kit';
import styles from './search.module.css';

interface ResultsProps {
  curves: { method: MethodName; curve: number[] }[];
  budget: number;
  log?: boolean;
  columns: string[];
  rows: { method: MethodName | 'none'; cells: string[]; action?: ReactNode }[];
  note: ReactNode;
}

/** A log axis has no place for 0, and what lies below this is rounding. */
const LOWEST_SHOWN = 1e-12;

export function Results({ curves, budget, log, columns, rows, note }: ResultsProps) {
  const { t } = useTranslation();
  const series = curves.map(({ method, curve }) => ({
    name: t(`search.methods.${method}.short`),
    x: curve.map((_, i) => i + 1),
    y: curve.map((cost) => Math.max(cost, LOWEST_SHOWN)),
    colour: seriesColour(METHOD_NAMES.indexOf(method)),
    dashed: method === 'random',
  }));
  return (
    <Panel exportable title={t('search.results.title')} help={t('search.results.help')} className={styles.results}>
      <LineChart
        label={t('search.results.title')}
        series={series}
        x={{ title: t('search.evaluations'), domain: [0, budget] }}
        y={{ title: t('search.bestCost'), log }}
      />
      <Table
        className={styles.standings}
        head={[t('search.method'), ...columns]}
        rows={rows.map(({ method, cells, action }) => [
          <span key={method} className={styles.named}>
            {action}
            {t(`search.methods.${method}.short`)}
          </span>,
          ...cells,
        ])}
      />
      <p className={styles.note}>{note}</p>
    </Panel>
  );
}
