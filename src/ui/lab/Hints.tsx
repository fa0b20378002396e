import { TriangleAlert } from 'lucide-react';
import { ErrorBoundary } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { diagnose } from '../hints/diagnose';
import styles from '../hints/hints.module.css';
import { useLive, useRun, useView } from '../hooks';
import { Help } from '../kit';

/** More would not fit beside the timeline. */
const MOST_SHOWN = 2;

function Findings() {
  const { t } = useTranslation();
  const health = useView('health', {}, { lag: 1000 });
  // Read, not followed: a hint needs no redrawing between measurements.
  const { curves, status } = useRun().store.getState();
  const hints = health && status ? diagnose(health, curves, status.update, status.place.update) : [];
  return (
    <output className={styles.hints} aria-label={t('hints.label')}>
      {hints.slice(0, MOST_SHOWN).map(({ name, values }) => (
        <span key={name}>
          <TriangleAlert size="0.9375rem" aria-hidden />
          {t(`hints.${name}.finding`, { replace: values })}
          <Help topic={t('hints.label')} text={t(`hints.${name}.advice`, { replace: values })} />
        </span>
      ))}
    </output>
  );
}

/** Plain words about the health of the run, for the models that measure it. */
export function Hints() {
  const measured = useLive(({ info, status }) => info.views.includes('health') && !status.diverged);
  const runId = useLive(({ info }) => info.id);
  return (
    measured && (
      <ErrorBoundary fallback={null} resetKeys={[runId]}>
        <Findings />
      </ErrorBoundary>
    )
  );
}
