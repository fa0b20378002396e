import { useTranslation } from 'react-i18next';
import { MetricChart } from '../curves/MetricChart';

export default function RacePanel() {
  const { t } = useTranslation();
  const lines = [
    { metric: 'logLikelihood', name: t('race.general') },
    { metric: 'restrictedLogLikelihood', name: t('race.restricted') },
  ];
  return <MetricChart label={t('race.title')} lines={lines} y={{ title: t('likelihood.logLikelihood') }} />;
}
