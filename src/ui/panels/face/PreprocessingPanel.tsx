import { useTranslation } from 'react-i18next';
import { Tiles } from '../../../charts';
import { useLive, useRowShape, useView } from '../../hooks';
import styles from '../panels.module.css';

export default function PreprocessingPanel() {
  const { t } = useTranslation();
  const { image } = useRowShape();
  const { size, equalise, edges } = useLive(({ tuning }) => tuning.settings);
  const view = useView('preprocessing', { count: 5 }, { still: true });
  if (!view) return null;
  const square = { height: Number(size), width: Number(size) };
  const steps = [
    { step: 'read', shape: view.image, shown: true },
    { step: 'resized', shape: square, shown: true },
    { step: 'ready', shape: square, shown: equalise },
    { step: 'edges', shape: image, shown: edges },
  ] as const;
  return steps.map(({ step, shape, shown }) => {
    if (!shown) return null;
    const name = t(`preprocessing.${step}`, { ...shape });
    return (
      <div key={step} className={styles.named}>
        <p className={styles.note}>{name}</p>
        <Tiles label={name} values={view[step]} count={view.count} columns={view.count} image={shape} scale="grey" />
      </div>
    );
  });
}
