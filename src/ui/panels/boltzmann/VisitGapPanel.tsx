import { useTranslation } from 'react-i18next';
import { MetricChart } from '../curves/MetricChart';

export default function VisitGapPanel() {
  const { t } = useTranslation();
  const lines = [{ metric: 'totalVariation', name: t('visits.visited') }];
  return <MetricChart label={t('visitGap.title')} lines={lines} y={{ title: t('visitGap.axis') }} />;
}
