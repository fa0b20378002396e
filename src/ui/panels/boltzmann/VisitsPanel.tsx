import { useTranslation } from 'react-i18next';
import { useView } from '../../hooks';
import { Distribution } from '../graph/Distribution';
import styles from '../panels.module.css';

export default function VisitsPanel() {
  const { t } = useTranslation();
  const view = useView('visits', {});
  if (!view) return null;
  const names = { model: t('visits.exact'), data: t('visits.visited'), axis: 'P(s)' };
  return (
    <div className={styles.row}>
      <Distribution
        graph={{ model: view.exact, data: view.visited, visible: view.units }}
        state={view.now}
        names={names}
      />
    </div>
  );
}
