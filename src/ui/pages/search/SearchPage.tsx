import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { METHOD_NAMES, OPERATORS, type MethodName, type Operator } from '../../../methods/search/population';
import { Panel, Segmented, Select, Switch } from '../../kit';
import { OnLandscape } from './OnLandscape';
import { OnNetwork } from './OnNetwork';
import styles from './search.module.css';

const GROUNDS = ['landscape', 'network'] as const;

export default function SearchPage() {
  const { t } = useTranslation();
  const [ground, setGround] = useState<(typeof GROUNDS)[number]>('landscape');
  const [method, setMethod] = useState<MethodName>('swarm');
  const [off, setOff] = useState<Operator[]>([]);
  const Ground = ground === 'landscape' ? OnLandscape : OnNetwork;
  const grounds = GROUNDS.map((value) => ({ value, label: t(`search.grounds.${value}`) }));
  const methods = METHOD_NAMES.map((value) => ({ value, label: t(`search.methods.${value}.title`) }));
  return (
    <Ground
      method={method}
      off={off}
      groundChoice={<Segmented label={t('search.ground')} value={ground} options={grounds} onChange={setGround} />}
    >
      <Panel title={t('search.method')} help={t('search.help')} className={styles.method}>
        <Select hideLabel label={t('search.method')} value={method} options={methods} onChange={setMethod} />
        <p className={styles.note}>{t(`search.methods.${method}.help`)}</p>
        <div className={styles.operators}>
          {OPERATORS[method].map((operator) => (
            <Switch
              key={operator}
              label={t(`search.operators.${operator}.title`)}
              help={t(`search.operators.${operator}.help`)}
              checked={!off.includes(operator)}
              onChange={(on) => setOff(on ? off.filter((other) => other !== operator) : [...off, operator])}
            />
          ))}
        </div>
      </Panel>
    </Ground>
  );
}
