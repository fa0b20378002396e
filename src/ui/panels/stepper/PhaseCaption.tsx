import { useEffect, type ReactNode } from 'react';
import type { Narration } from '../../../models/narration';
import { focus } from '../../../state/focus';
import { useFocus, useSay } from '../../hooks';
import { Formula } from '../../kit';
import styles from './stepper.module.css';

/** The phase to ask a view for. Unless the user is stepping it is past the end, where the whole update shows. */
export const usePhase = () => useFocus(({ phase }) => phase ?? Number.MAX_SAFE_INTEGER);

export const useStepping = () => useFocus(({ phase }) => phase !== undefined);

/** Tells the phase on show, and tells the Phase button how many there are. `children` sum up the whole update. */
export function PhaseCaption({ view, children }: { view: Narration; children: ReactNode }) {
  const say = useSay();
  const stepping = useStepping();
  const { phases } = view;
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
          <p>
            <output className={styles.numbers}>{view.numbers}</output> {say(view.caption)}
          </p>
        </>
      ) : (
        <p>{children}</p>
      )}
    </div>
  );
}
