import { useTranslation } from 'react-i18next';
import { Tiles } from '../../../charts';
import { useLive, useRowShape, useView } from '../../hooks';
import styles from '../panels.module.css';

export default function PreprocessingPanel() {
  const { t } = useTranslation();
  const { image } = useRowShape();
  const equalising = useLive(({ tuning }) => tuning.settings.equalise);
  const view = useView('preprocessing', { count: 5 }, { lag: 5000 });
  if (!view) return null;
  const steps = ['read', 'resized', ...(equalising ? (['ready'] as const) : [])] as const;
  return steps.map((step) => {
    const shape = step === 'read' ? view.image : image;
    const name = t(`preprocessing.${step}`, { ...shape });
    return (
      <div key={step} className={styles.named}>
        <p className={styles.note}>{name}</p>
        <Tiles label={name} values={view[step]} count={view.count} columns={view.count} image={shape} scale="grey" />
      </div>
    );
  });
}
