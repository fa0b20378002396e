import { useTranslation } from 'react-i18next';
import { useLive, useRowShape, useView } from '../../hooks';
import { ExampleRow } from '../ExampleRow';
import styles from '../panels.module.css';

const DREAM = { sweeps: 10, temperature: 1, from: 'best', round: 0, chain: 0, lead: 300, rest: 8 } as const;

function Dreams({ count }: { count: number }) {
  const { t } = useTranslation();
  const view = useView('daydream', { ...DREAM, count }, { lag: 150 });
  return (
    view && (
      <ExampleRow
        beside
        name={t(`dream.row.${view.from}`)}
        values={view.pictures}
        count={view.count}
        scale={view.scale}
      />
    )
  );
}

export default function ReconstructionsPanel() {
  const { t } = useTranslation();
  const count = useRowShape().image ? 5 : 3;
  const dreams = useLive(({ info }) => info.views.includes('daydream'));
  const view = useView('reconstructions', { count });
  if (!view) return null;
  const row = { beside: dreams, count: view.count, scale: view.scale };
  return (
    <div className={styles.column}>
      <ExampleRow {...row} name={t(dreams ? 'probe.data' : 'reconstructions.example')} values={view.data} />
      <ExampleRow {...row} name={t(dreams ? 'probe.rebuilt' : 'reconstructions.back')} values={view.reconstructions} />
      {dreams && <Dreams count={count} />}
    </div>
  );
}
