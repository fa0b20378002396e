import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Views } from '../../../models/views';
import { focus } from '../../../state/focus';
import { useFocus, useSay, useView } from '../../hooks';
import { Formula } from '../../kit';
import { Diagram } from './Diagram';
import styles from './stepper.module.css';

/** Any phase past the end is the last, at which every box is filled. */
const WHOLE_UPDATE = Number.MAX_SAFE_INTEGER;

function Caption({ view }: { view: Views['update'] }) {
  const say = useSay();
  return (
    <>
      <div className={styles.headline}>
        <b className="numeric">
          {view.phase + 1}/{view.phases} {say(view.title)}
        </b>
        <Formula tex={view.formula} />
      </div>
      <p>
        <output className={styles.numbers}>{view.numbers}</output> {say(view.caption)}
      </p>
    </>
  );
}

export default function StepperPanel() {
  const { t } = useTranslation();
  const { phase, unit, visible } = useFocus((state) => state);
  const view = useView('update', { phase: phase ?? WHOLE_UPDATE, unit, visible });
  const phases = view?.phases;
  useEffect(() => void (phases && focus.setState({ phases })), [phases]);
  if (!view) return null;
  const stepping = phase !== undefined;
  return (
    <>
      <Diagram view={view} stepping={stepping} />
      <div className={styles.caption} data-testid="caption" data-stepping={stepping} aria-live="polite">
        {stepping ? (
          <Caption view={view} />
        ) : (
          <p>
            <b>{view.method}.</b> {t('stepper.overview')}
          </p>
        )}
      </div>
    </>
  );
}
