import { metricLabel } from '../../models/metrics';
import { Select } from '../kit';

interface MetricChoiceProps {
  label: string;
  model: string;
  metrics: string[];
  value?: string;
  onChange(metric: string): void;
}

/** For a panel's title row. */
export function MetricChoice({ model, metrics, value, ...choice }: MetricChoiceProps) {
  const options = metrics.map((value) => ({ value, label: metricLabel(model, value) }));
  return value && <Select hideLabel {...choice} value={value} options={options} />;
}
