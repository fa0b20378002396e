import { useTranslation } from 'react-i18next';
import { EXPERIMENTS } from '../../../models/experiments';
import { FIRST_MODEL } from '../../../models/registry';
import { compareInstead, experimentLink, type Comparison } from '../../../state/comparison';
import styles from '../../explore/pages.module.css';
import { useSpec } from '../../hooks';
import { Button } from '../../kit';

/** The model's own experiments and the basic ones, and what to look for in the chosen one. */
export function Experiments({ comparison: { from, experiment: chosen } }: { comparison: Comparison }) {
  const { t } = useTranslation();
  const spec = useSpec();
  const offered = [...new Set([spec.id, FIRST_MODEL])].flatMap((id) => EXPERIMENTS.filter(({ model }) => model === id));
  return (
    <div className={styles.brief}>
      <div role="group" aria-label={t('compare.experiments')}>
        <b>{t('compare.experiments')}</b>
        {offered.map(({ id, texts }) => (
          <Button
            key={id}
            size="small"
            variant={id === chosen?.id ? 'primary' : 'plain'}
            aria-pressed={id === chosen?.id}
            onClick={() => compareInstead(experimentLink(id))}
          >
            {t(`${texts}.title`)}
          </Button>
        ))}
      </div>
      <p>
        {from && !chosen
          ? t('compare.fromExperiment', { title: t(`${from.texts}.title`) })
          : t(`${chosen?.texts ?? 'compare'}.help`)}
      </p>
    </div>
  );
}
