import { useTranslation } from 'react-i18next';
import { Notice } from '../kit';
import { alsoDiffering } from './names';
import styles from './pages.module.css';

/** Names the settings that differ between runs only because their defaults follow what was varied. */
export function AlsoDiffering({ model, names, onHold }: { model: string; names: string[]; onHold(): void }) {
  const { t } = useTranslation();
  if (names.length === 0) return null;
  return (
    <div className={styles.also}>
      <Notice action={{ label: t('compare.hold'), onClick: onHold }}>{alsoDiffering(model, names)}</Notice>
    </div>
  );
}
