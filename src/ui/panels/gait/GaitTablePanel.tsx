import { extent, format } from 'd3';
import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { CLASSIFIERS, FEATURES } from '../../../models/gait/options';
import { useLive, useView } from '../../hooks';
import panelStyles from '../panels.module.css';
import { useCell } from './choices';
import styles from './gait.module.css';
import { MethodsTable } from './MethodsTable';

const threePlaces = format('.3f');

export default function GaitTablePanel() {
  const { t } = useTranslation();
  const chosen = useCell();
  const finished = useLive(({ status }) => status.finished);
  const view = useView('gaitTable', {});
  if (!view) return null;
  const { cells, next, splits, splitBy, tested } = view;
  if (tested === 0) return <p className={panelStyles.empty}>{t('gaitTable.nothingToTest')}</p>;
  const [worst = 0, best = 1] = extent(cells.flat(), ({ mean }) => mean);

  function cell(row: number, column: number) {
    const [features, classifier] = [FEATURES[row], CLASSIFIERS[column]];
    const { mean, splits: done } = cells[row][column];
    const inUse = chosen.rows.includes(features) && chosen.columns.includes(classifier);
    const working = next.features === features && (next.kind !== 'score' || next.classifier === classifier);
    return (
      <button
        disabled={!inUse}
        aria-pressed={features === chosen.features && classifier === chosen.classifier}
        data-working={inUse && working && !finished}
        data-testid={`${features}+${classifier}`}
        style={{ '--shade': (mean - worst) / (best - worst) || 0 } as CSSProperties}
        onClick={() => chosen.choose(features, classifier)}
      >
        {done > 0 ? threePlaces(mean) : '–'}
        {done > 0 && done < splits && <small>{`${done}/${splits}`}</small>}
      </button>
    );
  }

  const doing = next.kind === 'score' && next.variant > 0 ? 'curve' : next.kind;
  const names = {
    split: Math.min(next.split + 1, splits),
    features: t(`gait.options.features.choices.${next.features}`),
    classifier: next.kind === 'score' && t(`gait.options.classifier.choices.${next.classifier}`),
  };
  return (
    <>
      <MethodsTable label={t('gaitTable.title')} cell={cell} />
      <p className={panelStyles.note}>{t(`gaitTable.splitBy.${splitBy}`, { splits, tested })}</p>
      <p className={styles.doing}>{finished ? t('gaitTable.done') : t(`gaitTable.doing.${doing}`, names)}</p>
    </>
  );
}
