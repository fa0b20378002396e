import { useTranslation } from 'react-i18next';
import { useLive } from '../../hooks';
import { MetricChart } from './MetricChart';

export default function ErrorPanel() {
  const { t } = useTranslation();
  const heldOut = useLive(({ info }) => info.heldOutRows > 0);
  const lines = [
    { metric: 'reconstructionError', name: t(heldOut ? 'curves.heldOut' : 'curves.train') },
    { metric: 'trainReconstructionError', name: t('curves.train'), dashed: true },
  ];
  return <MetricChart label={t('error.title')} lines={lines} y={{ title: t('error.axis') }} />;
}
