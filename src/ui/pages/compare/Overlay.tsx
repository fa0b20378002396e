import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { LineChart } from '../../../charts';
import type { Experiment } from '../../../models/experiments';
import { metricLabel, rankMetrics, trainingTwinOf } from '../../../models/metrics';
import type { LiveRun } from '../../../state/live-run';
import { xAxis } from '../../../state/pins';
import { seriesOf } from '../../explore/course';
import { MetricChoice } from '../../explore/MetricChoice';
import { JOINT } from '../../explore/names';
import { Panel } from '../../kit';
import { useEach } from './use-runs';

interface OverlayProps {
  model: string;
  runs: LiveRun[];
  looks: { name: string; colour: string }[];
  /** Which of the model's metrics, from the most telling, it shows until the user picks one. */
  rank: number;
  experiment?: Experiment;
}

/** One metric of every run on one chart. */
export function Overlay({ model, runs, looks, rank, experiment }: OverlayProps) {
  const { t } = useTranslation();
  const axis = useStore(xAxis);
  const all = useEach(runs, ({ curves }) => curves);
  const [wanted, setWanted] = useState(experiment?.metrics[rank]);
  const metrics = rankMetrics([...all.flatMap(Object.keys), ...(wanted ? [wanted] : [])]);
  const metric = wanted ?? metrics[rank] ?? metrics[0];
  if (!metric) return <Panel title={t('compare.curves')}>{null}</Panel>;

  const label = metricLabel(model, metric);
  const twin = trainingTwinOf(metric);
  const series = all.flatMap((curves, i) => {
    const { name, colour } = looks[i];
    const dashed = { name: name + JOINT + t('curves.train'), colour, dashed: true, unlisted: true };
    return [
      ...seriesOf(curves, metric, axis, looks[i]),
      ...(experiment?.withTraining ? seriesOf(curves, twin, axis, dashed) : []),
    ];
  });
  const key = series.some(({ dashed }) => dashed) && {
    name: t('curves.train'),
    colour: 'grey',
    dashed: true,
    x: [],
    y: [],
  };
  return (
    <Panel
      exportable
      title={label}
      actions={<MetricChoice label={t('compare.metric')} {...{ model, metrics }} value={metric} onChange={setWanted} />}
    >
      <LineChart label={label} series={key ? [...series, key] : series} x={{ title: t(`xAxis.${axis}`) }} y={{}} />
    </Panel>
  );
}
