import { Check, FastForward, FlaskConical, RotateCcw, Square, X } from 'lucide-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Step } from '../../../lessons/engine/lesson';
import { useLive, useSay } from '../../hooks';
import { Button, IconButton, Notice } from '../../kit';
import styles from './lessons.module.css';
import type { Attempt, useAttempt } from './use-attempt';
import { useText } from './use-text';

/** The answer is marked only once this run has borne it out. */
export function Prediction({ step, state }: { step: Step; state: Attempt['state'] }) {
  const { t } = useTranslation();
  const text = useText();
  const name = useId();
  const [guess, setGuess] = useState<number>();
  return (
    <fieldset className={styles.prediction}>
      <legend>
        <span>{t('lessons.predict')}</span> {text(step.question)}
      </legend>
      {step.choices.map((choice, index) => {
        const right = index === step.answer;
        const mark = state === 'held' && (right ? 'right' : index === guess && 'wrong');
        return (
          <label key={index} data-mark={mark}>
            <input type="radio" name={name} checked={guess === index} onChange={() => setGuess(index)} />
            {text(choice)}
            {mark === 'right' && <Check role="img" aria-label={t('lessons.right')} />}
            {mark === 'wrong' && <X aria-hidden />}
          </label>
        );
      })}
    </fieldset>
  );
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

export function Outcome({ step, attempt }: { step: Step; attempt: Attempt }) {
  const { t } = useTranslation();
  const text = useText();
  const say = useSay();
  return (
    <div aria-live="polite">
      {attempt.state === 'interrupted' && <Notice kind="warning">{say(attempt.reason)}</Notice>}
      {'figures' in attempt && (
        <p ref={reveal} className={styles.outcome} data-state={attempt.state} data-testid="outcome">
          <b>{text(step.found, attempt.figures)}</b> {attempt.state === 'held' ? text(step.moral) : t('lessons.failed')}
        </p>
      )}
    </div>
  );
}

/** One button tries the step and then hurries it, so that the focus stays on it. */
export function Trying({ attempt: { state }, begin, hurry, stop }: ReturnType<typeof useAttempt>) {
  const { t } = useTranslation();
  const slow = useLive(({ pace }) => pace !== 'max');
  const running = state === 'running';
  return (
    <div className={styles.trying}>
      {running ? (
        <Button icon={FastForward} onClick={hurry}>
          {t(slow ? 'lessons.skip' : 'lessons.working')}
        </Button>
      ) : state === 'waiting' ? (
        <Button variant="primary" icon={FlaskConical} onClick={begin}>
          {t('lessons.try')}
        </Button>
      ) : (
        <Button icon={RotateCcw} onClick={begin}>
          {t('lessons.again')}
        </Button>
      )}
      {running && <IconButton icon={Square} label={t('lessons.stop')} onClick={stop} />}
    </div>
  );
}
