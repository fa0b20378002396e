import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { linkTo, route } from '../../../state/address';
import { sweeps, type Sweep } from '../../../state/sweep';
import { completeDesign, suggestDesign, sweepCodec } from '../../../state/sweep-design';
import { MetricChoice } from '../../explore/MetricChoice';
import styles from '../../explore/pages.module.css';
import { useLive, useSpec } from '../../hooks';
import { Panel } from '../../kit';
import { metricsOf, summarise } from './cells';
import { DesignForm } from './DesignForm';
import { Grid } from './Grid';
import { ResultsTable } from './ResultsTable';
import { SweepStatus } from './SweepStatus';
import { Trend } from './Trend';

function Results({ sweep }: { sweep: Sweep }) {
  const { t } = useTranslation();
  const [wanted, setWanted] = useState<string>();
  const metrics = metricsOf(sweep);
  const metric = metrics.find((name) => name === wanted) ?? metrics[0] ?? '';
  const shown = { sweep, metric, cells: summarise(sweep, metric) };
  const choice = { model: sweep.base.model, metrics, value: metric, onChange: setWanted };
  return (
    <div className={styles.board}>
      <Panel
        exportable
        className={styles.main}
        title={t('sweep.grid')}
        help={t('sweep.gridHelp')}
        actions={<MetricChoice label={t('sweep.colourBy')} {...choice} />}
      >
        <Grid {...shown} />
      </Panel>
      <div className={styles.aside}>
        <Trend {...shown} />
        <ResultsTable sweep={sweep} metric={metric} />
      </div>
    </div>
  );
}

export default function SweepPage() {
  const { t } = useTranslation();
  const { options } = useSpec();
  const { model, data } = useLive(({ info }) => info);
  const settings = useLive(({ tuning }) => tuning.settings);
  const perEpoch = useLive(({ status }) => status.place.perEpoch);
  const path = useStore(route, ({ page }) => page ?? '');
  const last = useStore(sweeps, ({ sweep }) => sweep);
  const sweep = last?.base.model === model && last.base.data === data ? last : undefined;
  const design = completeDesign(
    sweepCodec.decode(path),
    options,
    sweep?.design ?? suggestDesign(options, settings, perEpoch),
  );
  return (
    <>
      <DesignForm design={design} onChange={(next) => location.replace(linkTo(sweepCodec.encode(next))!)} />
      <SweepStatus design={design} sweep={last?.state === 'running' ? last : sweep} />
      {sweep ? <Results sweep={sweep} /> : <p className={styles.invitation}>{t('sweep.help')}</p>}
    </>
  );
}
