import { useTranslation } from 'react-i18next';
import { LineChart } from '../../../charts';
import { optionText } from '../../../models/option-texts';
import { useLive, useSpec } from '../../hooks';

export interface MetricLine {
  metric: string;
  name: string;
  dashed?: boolean;
}

interface MetricChartProps {
  label: string;
  lines: MetricLine[];
  y: { title?: string; unit?: string };
}

/** Metrics over the course of the run, with a mark wherever the user changed something. */
export function MetricChart({ label, lines, y }: MetricChartProps) {
  const { t } = useTranslation();
  const { id } = useSpec();
  const curves = useLive((state) => state.curves);
  const changes = useLive(({ tuning }) => tuning.changes);

  const series = lines.flatMap(({ metric, name, dashed }) => {
    const [curve, low, high] = [metric, `${metric}Low`, `${metric}High`].map((key) => curves[key]);
    if (!curve) return [];
    return {
      name,
      dashed,
      x: curve.updates,
      y: curve.values,
      band: low && high && { low: low.values, high: high.values },
    };
  });
  const marks = changes.flatMap(({ update, settings, edit }) => {
    const names = Object.entries(settings)
      .filter(([name]) => name !== 'epochs')
      .map(([name, value]) => `${optionText(id, name, 'label')} ${value}`);
    return update > 0 && (edit || names.length > 0) ? { x: update, label: edit ? t('curves.edited') : names[0] } : [];
  });
  return <LineChart label={label} series={series} marks={marks} x={{ title: t('curves.updates') }} y={y} />;
}
