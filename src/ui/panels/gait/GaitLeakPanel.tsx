import { useTranslation } from 'react-i18next';
import { BarChart } from '../../../charts';
import { useView } from '../../hooks';
import styles from '../panels.module.css';

const WAYS = ['sequence', 'image'] as const;

export default function GaitLeakPanel() {
  const { t } = useTranslation();
  const view = useView('gaitLeak', {}, { still: true });
  if (!view) return null;
  const series = (['shared', 'accuracy'] as const).map((figure) => ({
    name: t(`gaitLeak.${figure}`),
    values: WAYS.map((way) => view[way]?.[figure] ?? NaN),
  }));
  return (
    <>
      <p className={styles.note}>{t('gaitLeak.why')}</p>
      <BarChart
        label={t('gaitLeak.title')}
        names={WAYS.map((way) => t(`gait.options.split.choices.${way}`))}
        series={series}
        y={{ domain: [0, 1] }}
      />
    </>
  );
}
