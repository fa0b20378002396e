import { Dices } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Tiles } from '../../../charts';
import { useLive, useRowShape, useView } from '../../hooks';
import { IconButton, PanelActions, Select } from '../../kit';
import panelStyles from '../panels.module.css';
import styles from './class-rbm.module.css';

const MOST_CLASSES = 12;
const EACH = 2;
const SWEEPS = [1, 3, 10, 30, 100];

export default function ClassDreamsPanel() {
  const { t } = useTranslation();
  const shape = useRowShape();
  const names = useLive(({ info }) => info.profile.classNames)!.slice(0, MOST_CLASSES);
  const learnsToDream = useLive(({ tuning }) => tuning.settings.objective !== 'discriminative');
  const [sweeps, setSweeps] = useState(3);
  const [round, setRound] = useState(0);
  const view = useView('classDreams', { sweeps, classes: names.length, each: EACH, round }, { lag: 400 });
  if (!view) return null;
  return (
    <>
      <div className={styles.names}>
        {names.map((name, index) => (
          <span key={index}>{name}</span>
        ))}
      </div>
      <div className={styles.dreams} style={{ aspectRatio: names.length / EACH }}>
        <Tiles {...shape} {...view} label={t('classDreams.title')} count={EACH * names.length} columns={names.length} />
      </div>
      {!learnsToDream && <p className={panelStyles.note}>{t('classDreams.untrained')}</p>}
      <PanelActions>
        <Select
          hideLabel
          label={t('classDreams.length')}
          value={sweeps}
          options={SWEEPS.map((value) => ({ value, label: t('classDreams.sweeps', { sweeps: value }) }))}
          onChange={setSweeps}
        />
        <IconButton variant="quiet" icon={Dices} label={t('classDreams.again')} onClick={() => setRound(round + 1)} />
      </PanelActions>
    </>
  );
}
