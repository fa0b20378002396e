import { useTranslation } from 'react-i18next';
import { useLive, useView } from '../../hooks';
import { ExampleRow } from '../ExampleRow';
import { Ladder } from './Ladder';
import styles from './probes.module.css';

export default function ChainsPanel() {
  const { t } = useTranslation();
  const sampler = useLive(({ tuning }) => tuning.settings.sampler);
  const view = useView('chains', { count: sampler === 'pt' ? 4 : 7 }, { lag: 100 });
  if (!view) return null;
  const { count, scale, rungs } = view;
  const kind =
    rungs.length > 1 ? 'ladder' : view.fromData ? 'fromData' : sampler === 'noise' ? 'fromNoise' : 'persistent';
  return (
    <>
      {kind === 'ladder' ? (
        <Ladder {...view} />
      ) : (
        <>
          <ExampleRow name={t('chains.data')} values={view.data} count={count} scale={scale} />
          <ExampleRow name={t('chains.model')} values={rungs[0].states} count={count} scale={scale} />
        </>
      )}
      <div className={styles.controls}>
        <p>{t(`chains.${kind}`)}</p>
      </div>
    </>
  );
}
