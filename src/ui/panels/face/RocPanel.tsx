import { useTranslation } from 'react-i18next';
import { LineChart } from '../../../charts';
import { finePercent } from '../formats';
import { useVerification } from './use-verification';

export default function RocPanel() {
  const { t } = useTranslation();
  const view = useVerification();
  if (!view) return null;
  const series = (['features', 'pixels', 'input'] as const).map((kind) => ({
    name: t(`roc.${kind}`, { eer: finePercent(view[kind].eer) }),
    x: view[kind].far,
    y: view[kind].accepted,
    dashed: kind !== 'features',
  }));
  return (
    <LineChart
      label={t('roc.title')}
      series={series}
      marks={[{ x: view.far, label: '' }]}
      x={{ title: t('face.metrics.far'), domain: [0, 1] }}
      y={{ title: '1 − FRR', domain: [0, 1] }}
    />
  );
}
