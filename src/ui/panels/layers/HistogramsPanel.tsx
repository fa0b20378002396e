import { useTranslation } from 'react-i18next';
import { Histogram, seriesColour } from '../../../charts';
import { useView } from '../../hooks';
import styles from '../panels.module.css';

export default function HistogramsPanel() {
  const { t } = useTranslation();
  const view = useView('histograms', {}, { lag: 150 });
  if (!view) return null;
  return (
    <div className={styles.row}>
      {(['weights', 'changes'] as const).map((name, i) => (
        <Histogram
          key={name}
          {...view[name]}
          label={t(`histograms.${name}`)}
          x={{ title: t(`histograms.${name}`) }}
          colour={seriesColour(i)}
        />
      ))}
    </div>
  );
}
