import { useTranslation } from 'react-i18next';
import { PROBLEMS } from '../../../models/boltzmann/spec';
import { useLive, useRun } from '../../hooks';
import { Button } from '../../kit';
import styles from './boltzmann.module.css';

export default function MachineTasksPanel() {
  const { t } = useTranslation();
  const run = useRun();
  const open = useLive(({ info }) => info.data);
  return (
    <div className={styles.tasks}>
      {PROBLEMS.map((data) => (
        <Button
          key={data}
          size="small"
          variant={data === open ? 'primary' : 'plain'}
          aria-pressed={data === open}
          onClick={() => run.restart({ data, chosen: {} })}
        >
          {t(`problems.${data}.task`)}
        </Button>
      ))}
    </div>
  );
}
