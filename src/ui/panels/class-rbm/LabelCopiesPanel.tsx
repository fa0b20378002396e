import { useTranslation } from 'react-i18next';
import { useLive } from '../../hooks';
import styles from './class-rbm.module.css';

export default function LabelCopiesPanel() {
  const { t } = useTranslation();
  const copies = useLive(({ tuning }) => Number(tuning.settings.labelCopies));
  const classes = useLive(({ info }) => info.profile.classNames!.length);
  const values = { copies, units: copies * classes };
  return (
    <div className={styles.copies} tabIndex={0}>
      <p>{t('labelCopies.units', values)}</p>
      {(['changes', 'keeps'] as const).map((part) => (
        <p key={part}>
          <b>{t(`labelCopies.${part}`)}</b> {t(`labelCopies.${part}What`, values)}
        </p>
      ))}
    </div>
  );
}
