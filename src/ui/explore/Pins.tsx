import { Pin, X } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Legend } from '../../charts/Legend';
import { clearPins, pinMainRun, pinReplacedBranches, unpin } from '../../state/pins';
import { useLive } from '../hooks';
import { Button, IconButton, Popover } from '../kit';
import styles from './Timeline.module.css';
import { usePins } from './use-pins';

export function Pins() {
  const { t } = useTranslation();
  const { pinned } = usePins();
  const worthPinning = useLive(
    ({ status, curves }) => status.checkpoints.length > 1 && !pinned.some(({ pin }) => pin.curves === curves),
  );
  useEffect(pinReplacedBranches, []);
  return (
    <>
      <Button size="small" icon={Pin} tooltip={t('pins.help')} disabled={!worthPinning} onClick={pinMainRun}>
        {t('pins.pin')}
      </Button>
      {pinned.length > 0 && (
        <Popover
          label={t('pins.list')}
          trigger={<Button size="small">{t('pins.count', { number: pinned.length })}</Button>}
        >
          {pinned.map(({ pin, name, colour }) => (
            <div key={pin.slot} className={styles.pin}>
              <Legend entries={[{ name, colour, symbol: 'line' }]} />
              <IconButton size="small" icon={X} label={t('pins.remove', { name })} onClick={() => unpin(pin)} />
            </div>
          ))}
          <Button variant="quiet" onClick={clearPins}>
            {t('pins.clear')}
          </Button>
        </Popover>
      )}
    </>
  );
}
