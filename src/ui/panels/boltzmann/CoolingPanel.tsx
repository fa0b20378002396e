import { useTranslation } from 'react-i18next';
import { MetricChart } from '../curves/MetricChart';

export default function CoolingPanel() {
  const { t } = useTranslation();
  const lines = [{ metric: 'temperature', name: t('cuts.annealed') }];
  return <MetricChart label={t('cooling.title')} lines={lines} y={{ title: t('machine.temperature') }} />;
}
