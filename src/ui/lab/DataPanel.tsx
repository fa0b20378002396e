import { useTranslation } from 'react-i18next';
import { BUILT_IN, isBuiltIn } from '../../data/built-in';
import { describeScaling } from '../../data/scaling';
import { useLive, useRun, useSay, useSpec } from '../hooks';
import { Panel, Select } from '../kit';
import styles from './Lab.module.css';

export function DataPanel() {
  const { t } = useTranslation();
  const say = useSay();
  const run = useRun();
  const { data, profile, scaling, trainRows, heldOutRows } = useLive(({ info }) => info);
  const offered = useSpec().sets ?? Object.keys(BUILT_IN).filter((id) => !BUILT_IN[id].special);
  const sets = offered.map((id) => ({ value: id, label: t(`${BUILT_IN[id].texts}.title`) }));
  // Other data asks for other units, sizes and rates.
  const choose = (data: string) => run.restart({ data, chosen: {} });
  return (
    <Panel title={t('data.title')} className={styles.data}>
      <Select hideLabel label={t('data.title')} value={data} options={sets} onChange={choose} />
      <p className={styles.note}>
        {isBuiltIn(data) && BUILT_IN[data].generated && <b>{t('data.generated')} </b>}
        {isBuiltIn(data) && t(`${BUILT_IN[data].texts}.help`)}
      </p>
      <p className={styles.note}>
        {t(heldOutRows ? 'data.rows' : 'data.allRows', { train: trainRows, heldOut: heldOutRows })}{' '}
        {describeScaling(scaling, profile.range).map(say).join(' ')}
      </p>
    </Panel>
  );
}
