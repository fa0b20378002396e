import { useTranslation } from 'react-i18next';
import { formatNumber } from '../../../charts';
import { useView } from '../../hooks';
import { Table } from '../../kit';

export default function RaceCostsPanel() {
  const { t } = useTranslation();
  const view = useView('raceCosts', {});
  if (!view) return null;
  const rows = (['couplings', 'clamped', 'free', 'steps'] as const).map((name) => [
    t(`raceCosts.${name}`),
    formatNumber(view.general[name]),
    formatNumber(view.restricted[name]),
  ]);
  return <Table fill head={[t('raceCosts.cost'), t('race.general'), t('race.restricted')]} rows={rows} />;
}
