import { useTranslation } from 'react-i18next';
import { useLive, useRun, useSay } from './hooks';
import { Notice } from './kit';

/** Why the run has stopped, if it has diverged, and the way back. */
export function Divergence() {
  const { t } = useTranslation();
  const say = useSay();
  const run = useRun();
  const why = useLive(({ status }) => status?.diverged);
  const lastGood = useLive(({ status }) => status?.checkpoints.at(-1) ?? 0);
  const goBack = { label: t('transport.lastGood', { update: lastGood }), onClick: () => run.rewind(lastGood) };
  return (
    why && (
      <Notice kind="warning" action={goBack}>
        {say(why)}
      </Notice>
    )
  );
}
