import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import { metricLabel } from '../../../models/metrics';
import { useLive, useSpec, useView } from '../../hooks';
import { Notice, Progress } from '../../kit';
import { percent } from '../formats';
import panelStyles from '../panels.module.css';
import styles from './diagnosis.module.css';

const FIGURES = ['sensitivity', 'specificity', 'balancedAccuracy', 'accuracy', 'majorityAccuracy'];

export default function DiagnosisPanel() {
  const { t } = useTranslation();
  const { id, caveat } = useSpec();
  const curves = useLive((state) => state.curves);
  const [control, cases] = useLive(({ info }) => info.profile.classNames)!;
  const split = useLive(({ tuning }) => tuning.settings.split as 'subject' | 'row');
  const study = useView('study', {}, { lag: 5000 });
  return (
    <>
      <Notice kind="warning">{t(caveat!)}</Notice>
      <div className={styles.figures}>
        {FIGURES.map((name) => {
          const value = curves[name]?.values.at(-1);
          return (
            <Fragment key={name}>
              <span>{metricLabel(id, name)}</span>
              <Progress label={metricLabel(id, name)} value={value ?? 0} />
              <b className="numeric">{value === undefined ? '—' : percent(value)}</b>
            </Fragment>
          );
        })}
      </div>
      <p className={panelStyles.note}>
        {t('diagnosis.classes', { control, cases })}{' '}
        {study && t(`diagnosis.${study.hasSubjects ? split : 'noSubjects'}`)}
      </p>
    </>
  );
}
