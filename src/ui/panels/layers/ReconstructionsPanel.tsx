import { useTranslation } from 'react-i18next';
import { Tiles } from '../../../charts';
import { useRowShape, useView } from '../../hooks';
import styles from '../panels.module.css';

export default function ReconstructionsPanel() {
  const { t } = useTranslation();
  const shape = useRowShape();
  const view = useView('reconstructions', { count: shape.image ? 5 : 3 });
  if (!view) return null;
  const row = (name: string, values: Float32Array) => (
    <div className={styles.column}>
      <p className={styles.note}>{name}</p>
      <Tiles
        {...shape}
        label={name}
        itemName={name}
        values={values}
        count={view.count}
        columns={view.count}
        scale={view.scale}
      />
    </div>
  );
  return (
    <>
      {row(t('reconstructions.example'), view.data)}
      {row(t('reconstructions.back'), view.reconstructions)}
    </>
  );
}
