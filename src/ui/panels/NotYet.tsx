import { useTranslation } from 'react-i18next';
import { useStages } from '../explore/use-stages';
import { useLive } from '../hooks';
import styles from './panels.module.css';

/** In place of figures that the run does not have yet. */
export function NotYet() {
  const { t } = useTranslation();
  const stages = useStages();
  const early = useLive(({ status }) => status.place.stage < stages.length - 1);
  return <p className={styles.empty}>{t(early ? 'kit.laterStage' : 'kit.noData')}</p>;
}
