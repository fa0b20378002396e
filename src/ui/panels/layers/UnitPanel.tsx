import { useTranslation } from 'react-i18next';
import { Picture, Tiles } from '../../../charts';
import { useFocus, useRowShape, useView } from '../../hooks';
import { twoPlaces } from '../formats';
import styles from '../panels.module.css';

const FAVOURITES = 4;

export default function UnitPanel() {
  const { t } = useTranslation();
  const shape = useRowShape();
  const view = useView('unit', { unit: useFocus(({ unit }) => unit), count: FAVOURITES }, { lag: 200 });
  if (!view) return null;
  return (
    <>
      <div className={styles.row}>
        <Picture {...shape} label={t('filters.weight')} values={view.filter} scale={view.filterScale} />
        <dl className={`${styles.facts} numeric`}>
          <dt>№</dt>
          <dd>{view.unit + 1}</dd>
          <dt>{t('unit.bias')}</dt>
          <dd>{twoPlaces(view.bias)}</dd>
          <dt>{t('unit.mean')}</dt>
          <dd>{twoPlaces(view.meanActivation)}</dd>
        </dl>
      </div>
      <div className={styles.column}>
        <p className={styles.note}>{t('unit.favourites')}</p>
        <Tiles
          {...shape}
          label={t('unit.favourites')}
          values={view.examples}
          count={view.activations.length}
          scale={view.scale}
          bars={view.activations}
          barName="p(h|v)"
        />
      </div>
    </>
  );
}
