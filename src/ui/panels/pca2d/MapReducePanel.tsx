import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture } from '../../../charts';
import { dot } from '../../../learning/numbers';
import { useLive, useSay } from '../../hooks';
import { Progress, Segmented, Select, Switch } from '../../kit';
import panelStyles from '../panels.module.css';
import { ensemble, exact, type NodeOnShow, type Scene } from './cluster';
import styles from './pca2d.module.css';
import { useWorkers } from './use-workers';

const FORMS = { exact, ensemble };
const COUNTS = [2, 3, 4, 6];

/** A few large entries would leave the rest blank. */
const scaleOf = (values: Float32Array) => ({ diverging: 3 * Math.sqrt(dot(values, values) / values.length) || 1 });

function Node({ name, note, picture, progress }: NodeOnShow & { name: string }) {
  const say = useSay();
  return (
    <div className={styles.node}>
      <b>{name}</b>
      {picture ? (
        <Picture label={name} {...picture} scale={scaleOf(picture.values)} />
      ) : (
        <div className={panelStyles.grow} />
      )}
      {note && <span className="numeric">{say(note)}</span>}
      {progress !== undefined && <Progress label={name} value={progress} />}
    </div>
  );
}

function Cluster() {
  const { t } = useTranslation();
  const say = useSay();
  const [plan, setPlan] = useState({ form: 'exact' as keyof typeof FORMS, count: 3, unequal: true });
  const [scene, show] = useState<Scene>();
  const shares = Array.from({ length: plan.count }, (_, i) => (plan.unequal ? i + 1 : 1));
  const { busy, button, notice } = useWorkers(t('mapReduce.run'), (crew) => FORMS[plan.form](crew, shares, show));
  const change = (changed: Partial<typeof plan>) => {
    setPlan({ ...plan, ...changed });
    show(undefined);
  };
  const forms = (['exact', 'ensemble'] as const).map((value) => ({ value, label: t(`mapReduce.${value}`) }));
  const counts = COUNTS.map((value) => ({ value, label: t('mapReduce.mappers', { mappers: value }) }));
  return (
    <>
      <div className={panelStyles.strip}>
        <Segmented
          hideLabel
          label={t('mapReduce.form')}
          disabled={busy}
          value={plan.form}
          options={forms}
          onChange={(form) => change({ form })}
        />
        <Select
          hideLabel
          label={t('mapReduce.splits')}
          disabled={busy}
          value={plan.count}
          options={counts}
          onChange={(count) => change({ count })}
        />
        <Switch
          label={t('mapReduce.unequal')}
          disabled={busy}
          checked={plan.unequal}
          onChange={(unequal) => change({ unequal })}
        />
        <div className={panelStyles.grow} />
        {button}
      </div>
      {notice}
      <div className={styles.splits}>
        {shares.map((share, i) => (
          <span key={i} style={{ flex: share }}>
            {scene
              ? t('mapReduce.pictures', { pictures: scene.sizes[i] ?? 0 })
              : t('mapReduce.split', { number: i + 1 })}
          </span>
        ))}
      </div>
      <div className={panelStyles.row}>
        {shares.map((_, i) => (
          <Node key={i} name={t('mapReduce.mapper', { number: i + 1 })} {...scene?.mappers[i]} />
        ))}
      </div>
      <div className={styles.reduction}>
        <Node name={t('mapReduce.reducer')} {...scene?.reducer} />
        <p data-testid="reduction">{scene ? say(scene.caption) : t(`mapReduce.about.${plan.form}`)}</p>
      </div>
    </>
  );
}

/** Another run starts with an idle cluster. */
export default function MapReducePanel() {
  return <Cluster key={useLive(({ info }) => info.id)} />;
}
