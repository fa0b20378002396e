import { ArrowLeftRight, X } from 'lucide-react';
import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture } from '../../../charts';
import { rowOf } from '../../../learning/numbers';
import type { Views } from '../../../models/views';
import { useRowShape } from '../../hooks';
import { percent } from '../formats';
import styles from './probes.module.css';

function Swap({ accepted }: { accepted: boolean }) {
  const { t } = useTranslation();
  const Icon = accepted ? ArrowLeftRight : X;
  return (
    <Icon
      aria-label={t(accepted ? 'chains.swapped' : 'chains.kept')}
      className={styles.between}
      data-swapped={accepted}
      size={accepted ? 22 : 14}
    />
  );
}

/** A column for each temperature and a row for each chain, with the swaps between them. */
export function Ladder({ count, rungs, scale }: Views['chains']) {
  const shape = useRowShape();
  return (
    <div className={styles.ladder} style={{ '--chains': count } as CSSProperties}>
      {rungs.map(({ beta, states, swap }) => {
        const label = `β ${Number(beta.toFixed(2))}`;
        return (
          <figure key={beta}>
            <figcaption>{label}</figcaption>
            {Array.from({ length: count }, (_, chain) => (
              <div key={chain}>
                <Picture {...shape} label={label} values={rowOf(states, states.length / count, chain)} scale={scale} />
                {swap?.accepted && <Swap accepted={swap.accepted[chain]} />}
              </div>
            ))}
            <div>{swap && <b className={`${styles.between} numeric`}>{percent(swap.chance)}</b>}</div>
          </figure>
        );
      })}
    </div>
  );
}
