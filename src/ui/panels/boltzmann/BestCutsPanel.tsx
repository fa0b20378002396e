import { useTranslation } from 'react-i18next';
import { MetricChart } from '../curves/MetricChart';

export default function BestCutsPanel() {
  const { t } = useTranslation();
  const lines = [
    { metric: 'annealedShare', name: t('cuts.annealed') },
    { metric: 'quenchedShare', name: t('cuts.quenched') },
  ];
  return <MetricChart label={t('bestCuts.title')} lines={lines} y={{ title: t('bestCuts.axis') }} />;
}
