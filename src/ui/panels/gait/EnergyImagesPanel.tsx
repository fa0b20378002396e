import { useTranslation } from 'react-i18next';
import { Tiles } from '../../../charts';
import { openTab } from '../../../state/focus';
import { useRowShape, useView } from '../../hooks';
import styles from '../panels.module.css';
import { showWalk } from './choices';

const SHOWN = 60;

export default function EnergyImagesPanel() {
  const { t } = useTranslation();
  const shape = useRowShape();
  const view = useView('energyImages', { count: SHOWN }, { still: true });
  if (!view) return null;
  const { values, count, total, walks } = view;
  const follow = (index: number) => {
    showWalk(walks[index]);
    openTab('stage', 'gaitPipeline');
  };
  return (
    <>
      <Tiles {...shape} label={t('energyImages.title')} values={values} count={count} scale="grey" onSelect={follow} />
      <p className={styles.note}>{t('energyImages.note', { shown: count, total })}</p>
    </>
  );
}
