import { useTranslation } from 'react-i18next';
import { LineChart } from '../../../charts';
import { useView } from '../../hooks';

export default function EnergyTrailPanel() {
  const { t } = useTranslation();
  const y = useView('energyTrail', {})?.energies;
  if (!y) return null;
  const series = [{ name: t('machine.energy'), x: y.map((_, i) => i + 1 - y.length), y }];
  return (
    <LineChart label={t('energyTrail.title')} series={series} x={{ title: t('energyTrail.axis') }} y={{ title: 'E' }} />
  );
}
