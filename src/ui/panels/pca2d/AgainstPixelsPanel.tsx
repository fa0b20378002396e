import { proxy } from 'comlink';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../../../charts';
import type { MapReduceApi } from '../../../worker/map-reduce.worker';
import { useLive } from '../../hooks';
import { Progress } from '../../kit';
import panelStyles from '../panels.module.css';
import styles from './pca2d.module.css';
import { useWorkers } from './use-workers';

const FIGURES = ['inputs', 'preparing', 'training', 'accuracy'] as const;

function Race() {
  const { t } = useTranslation();
  const [results, setResults] = useState<Awaited<ReturnType<MapReduceApi['timeRun']>>[]>([]);
  const [done, setDone] = useState(0);
  const { busy, button, notice } = useWorkers(t('againstPixels.run'), async ({ hire, data, chosen }) => {
    setResults([]);
    setDone(0);
    // One after the other, and each in a fresh worker, so that neither is timed at an advantage.
    for (const [i, project] of [true, false].entries()) {
      const show = proxy((share: number) => setDone((i + share) / 2));
      const result = await (await hire()).timeRun(data, { ...chosen, project }, show);
      setResults((earlier) => [...earlier, result]);
    }
  });
  return (
    <>
      {notice}
      <table className={styles.results}>
        <thead>
          <tr>
            <td />
            <th scope="col">(2D)²PCA</th>
            <th scope="col">{t('againstPixels.pixels')}</th>
          </tr>
        </thead>
        <tbody>
          {FIGURES.map((figure) => (
            <tr key={figure}>
              <th scope="row">{t(`againstPixels.${figure}`)}</th>
              {[0, 1].map((i) => (
                <td key={i}>{formatNumber(results[i]?.[figure] ?? NaN)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className={panelStyles.strip}>
        {button}
        <div className={panelStyles.grow}>{busy && <Progress label={t('againstPixels.title')} value={done} />}</div>
      </div>
    </>
  );
}

/** Another run starts with an empty table. */
export default function AgainstPixelsPanel() {
  return <Race key={useLive(({ info }) => info.id)} />;
}
