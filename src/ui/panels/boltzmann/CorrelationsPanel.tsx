import { useTranslation } from 'react-i18next';
import { Picture } from '../../../charts';
import { signedScale } from '../../../models/scales';
import { useView } from '../../hooks';
import panel from '../panels.module.css';
import styles from './boltzmann.module.css';
import { useMachine } from './use-machine';

const SYMBOLS = { clamped: '⟨ss⟩₊', free: '⟨ss⟩₋', gap: '∝ ΔJ', weights: 'J' };

export default function CorrelationsPanel() {
  const { t } = useTranslation();
  const { chosen, chooseCell } = useMachine();
  const view = useView('correlations', {});
  if (!view) return null;
  const { size } = view;
  const scales = {
    clamped: 'grey',
    free: 'grey',
    gap: { diverging: 0.5 },
    weights: signedScale(view.weights),
  } as const;
  return (
    <div className={styles.quarters}>
      {(['clamped', 'free', 'gap', 'weights'] as const).map((name) => (
        <div key={name} className={panel.column}>
          <p>
            <b>{SYMBOLS[name]}</b> {t(`correlations.${name}`)}
          </p>
          <Picture
            label={t(`correlations.${name}`)}
            image={{ width: size, height: size }}
            values={view[name]}
            scale={scales[name]}
            marked={chosen.row * size + chosen.column}
            onMark={chooseCell}
          />
        </div>
      ))}
    </div>
  );
}
