import { useTranslation } from 'react-i18next';
import { useLive } from '../../hooks';
import { MetricChart } from '../curves/MetricChart';

export default function AccuracyPanel() {
  const { t } = useTranslation();
  const heldOut = useLive(({ info }) => info.heldOutRows > 0);
  const lines = [
    { metric: 'accuracy', name: t(heldOut ? 'curves.heldOut' : 'curves.train') },
    { metric: 'trainAccuracy', name: t('curves.train'), dashed: true },
  ];
  return <MetricChart label={t('accuracy.title')} lines={lines} y={{ title: t('accuracy.axis') }} />;
}
