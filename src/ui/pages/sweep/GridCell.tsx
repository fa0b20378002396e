import { mean } from 'd3';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { shallow } from 'zustand/shallow';
import { formatNumber, Tiles } from '../../../charts';
import { hasDiverged } from '../../../runner/outcomes';
import { settingsText } from '../../explore/names';
import { useSay } from '../../hooks';
import { Progress, Tooltip } from '../../kit';
import { openInLab, type Cell, type Shown } from './cells';
import styles from './sweep.module.css';

interface CellProps extends Omit<Shown, 'cells'> {
  cell: Cell;
  colour?: string;
  best: boolean;
}

function CellView({ sweep, metric, cell: { settings, runs, mean: overSeeds, low, high }, colour, best }: CellProps) {
  const { t } = useTranslation();
  const say = useSay();
  const [{ thumbnail, metrics, outcome, chosen }] = runs;
  const failed = runs.flatMap((run) => (run.outcome?.problem ? run.outcome : []));
  const share = mean(runs, (run) => run.share)!;
  const name = settingsText(sweep.base.model, settings);
  const soFar = outcome ? undefined : metrics?.[metric];
  const fault = failed.length > 0 && t(failed.some(hasDiverged) ? 'sweep.diverged' : 'sweep.refused');
  const figure = Number.isNaN(overSeeds) && soFar !== undefined ? `≈ ${formatNumber(soFar)}` : formatNumber(overSeeds);
  return (
    <div className={styles.cell} style={{ background: colour }}>
      {sweep.plan.axes.length === 1 && <b className={styles.chip}>{name}</b>}
      {thumbnail && (
        <div className={styles.picture}>
          {!outcome?.problem && <Tiles {...thumbnail} label={t(`${thumbnail.of}.title`)} />}
        </div>
      )}
      <p className={styles.chip}>
        {best && '★ '}
        {failed.length < runs.length && <b className="numeric">{figure}</b>}
        {high > low && <small className={styles.spread}> ± {formatNumber((high - low) / 2, 2)}</small>}
        {fault && (
          <b className={styles.fault}> {runs.length > 1 ? `${fault} ${failed.length}/${runs.length}` : fault}</b>
        )}
      </p>
      {sweep.state === 'running' && share > 0 && share < 1 && (
        <div className={styles.working} data-control>
          <Progress label={name} value={share} />
        </div>
      )}
      <Tooltip text={failed.length > 0 ? say(failed[0].problem!) : t('sweep.open', { name })}>
        <button type="button" aria-label={t('sweep.open', { name })} onClick={() => openInLab(sweep, chosen)} />
      </Tooltip>
    </div>
  );
}

const looks = ({ sweep, metric, cell, colour, best }: CellProps) => [sweep.state, metric, colour, best, ...cell.runs];

/** Of hundreds of cells, only the few under way are redrawn. */
export const GridCell = memo(CellView, (before, after) => shallow(looks(before), looks(after)));
