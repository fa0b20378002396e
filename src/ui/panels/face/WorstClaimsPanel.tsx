import { useTranslation } from 'react-i18next';
import { Tiles } from '../../../charts';
import { useLive } from '../../hooks';
import { twoPlaces } from '../formats';
import styles from '../panels.module.css';
import { useVerification } from './use-verification';

export default function WorstClaimsPanel() {
  const { t } = useTranslation();
  const size = useLive(({ tuning }) => Number(tuning.settings.size));
  const view = useVerification();
  if (!view) return null;
  return (
    <div className={styles.row}>
      {(['accepted', 'rejected'] as const).map((kind) => (
        <div key={kind} className={styles.column}>
          <b>{t(`worstClaims.${kind}`)}</b>
          {view[kind].length === 0 && <p className={styles.empty}>{t('worstClaims.none')}</p>}
          {view[kind].map(({ score, pictures, people }, place) => (
            <div key={place} className={styles.named}>
              <p className={styles.note}>{twoPlaces(score)}</p>
              <Tiles
                image={{ height: size, width: size }}
                label={people.join(', ')}
                itemName={people.join(', ')}
                values={pictures}
                count={2}
                columns={2}
                scale="grey"
              />
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
