import { useTranslation } from 'react-i18next';
import { MetricChart } from '../curves/MetricChart';

export default function CutsPanel() {
  const { t } = useTranslation();
  const lines = [
    { metric: 'annealedCut', name: t('cuts.annealed') },
    { metric: 'quenchedCut', name: t('cuts.quenched') },
    { metric: 'bestCut', name: t('cuts.best'), dashed: true },
  ];
  return <MetricChart label={t('cuts.title')} lines={lines} y={{ title: t('cuts.axis') }} />;
}
