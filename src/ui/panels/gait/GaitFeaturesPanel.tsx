import { useTranslation } from 'react-i18next';
import { Tiles } from '../../../charts';
import { useView } from '../../hooks';
import styles from '../panels.module.css';
import { useCell } from './choices';

export default function GaitFeaturesPanel() {
  const { t } = useTranslation();
  const { features } = useCell();
  const view = useView('gaitFeatures', { features, count: 8 }, { lag: 200 });
  if (!view) return null;
  const name = t(`gaitFeatures.kinds.${features}`);
  if (view.count === 0) return <p className={styles.empty}>{t('gaitFeatures.notYet', { name })}</p>;
  return (
    <>
      <Tiles {...view} label={name} />
      <p className={styles.note}>{name}</p>
    </>
  );
}
