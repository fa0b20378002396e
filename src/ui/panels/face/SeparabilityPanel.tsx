import { useTranslation } from 'react-i18next';
import { MetricChart } from '../curves/MetricChart';

export default function SeparabilityPanel() {
  const { t } = useTranslation();
  const lines = [
    { metric: 'auc', name: t('separability.test') },
    { metric: 'pixelAuc', name: t('separability.pixels'), dashed: true },
    { metric: 'inputAuc', name: t('separability.input'), dashed: true },
    { metric: 'validationAuc', name: t('separability.validation') },
  ];
  return <MetricChart label={t('separability.title')} lines={lines} y={{ title: 'AUC' }} />;
}
