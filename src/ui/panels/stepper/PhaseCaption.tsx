import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WHOLE_UPDATE, type Narration } from '../../../models/narration';
import { focus } from '../../../state/focus';
import { useFocus, useLive, useSay } from '../../hooks';
import { Formula } from '../../kit';
import styles from './stepper.module.css';
import { WorkedLine } from './Working';

/** The phase to ask a view for. */
export const usePhase = () => useFocus(({ phase }) => phase ?? WHOLE_UPDATE);

export const useStepping = () => useFocus(({ phase }) => phase !== undefined);

/** Tells the phase on show, and tells the Phase button how many there are. `children` sum up the whole update. */
export function PhaseCaption({ view, children }: { view: Narration; children: ReactNode }) {
  const { t } = useTranslation();
  const say = useSay();
  const ended = useLive(({ status }) => status.finished);
  const stepping = useStepping();
  const { phases, numbers } = view;
  useEffect(() => focus.setState({ phases }), [phases]);
  return (
    <div
      className={styles.caption}
      data-testid="caption"
      data-stepping={stepping}
      aria-live={stepping ? 'polite' : 'off'}
    >
      {stepping ? (
        <>
          <div className={styles.headline}>
            <b className="numeric">
              {view.phase + 1}/{phases} {say(view.title)}
            </b>
            <Formula tex={view.formula} />
          </div>
          <p className={styles.told}>
            <output className={styles.numbers}>
              {typeof numbers === 'string' ? numbers : <WorkedLine line={numbers.at(-1)!} />}
            </output>
            <span>{ended && view.phase === phases - 1 ? <b>{t('stepper.ended')}</b> : say(view.caption)}</span>
          </p>
        </>
      ) : (
        <p>
          {children} {ended && <b>{t('stepper.ended')}</b>}
        </p>
      )}
    </div>
  );
}
