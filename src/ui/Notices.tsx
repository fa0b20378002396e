import { useTranslation } from 'react-i18next';
import styles from './App.module.css';
import { useLive, useRun, useSay } from './hooks';
import { Notice, Progress } from './kit';

function Divergence() {
  const { t } = useTranslation();
  const run = useRun();
  const update = useLive(({ status }) => status.update);
  const lastGood = useLive(({ status }) => status.checkpoints.at(-1)!);
  return (
    <Notice
      kind="warning"
      action={{ label: t('transport.lastGood', { update: lastGood }), onClick: () => run.rewind(lastGood) }}
    >
      {t('run.diverged', { update })}
    </Notice>
  );
}

export function Notices() {
  const { t } = useTranslation();
  const say = useSay();
  const run = useRun();
  const problem = useLive((state) => state.problem);
  const starting = useLive((state) => state.starting);
  const failure = useLive(({ status }) => status?.failure && say(status.failure));
  const diverged = useLive(({ status }) => status?.diverged);
  return (
    <div className={styles.notices}>
      {starting && (
        <div className={styles.loading}>
          {t('app.loading')}
          <Progress label={t('app.loading')} value={starting.share} />
        </div>
      )}
      {diverged && <Divergence />}
      {failure && <Notice kind="error">{failure}</Notice>}
      {problem && (
        <Notice kind="error" onDismiss={() => run.complain(undefined)}>
          {say(problem)}
        </Notice>
      )}
    </div>
  );
}
