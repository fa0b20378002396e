import { greatest, mean as average } from 'd3';
import { Fragment, type CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { ColourLegend, colourOf, extentOf, formatNumber, Tiles, type ColourScale } from '../../../charts';
import { metricLabel, senseOf } from '../../../models/metrics';
import { hasDiverged } from '../../../runner/outcomes';
import { optionLabel, settingsText, valueText } from '../../explore/names';
import { useSay } from '../../hooks';
import { Progress, Tooltip } from '../../kit';
import { openInLab, type Cell, type Shown } from './cells';
import styles from './sweep.module.css';

interface CellProps extends Omit<Shown, 'cells'> {
  cell: Cell;
  scale: ColourScale;
  best: boolean;
}

function GridCell({ sweep, metric, cell: { settings, runs, mean, low, high }, scale, best }: CellProps) {
  const { t } = useTranslation();
  const say = useSay();
  const [{ thumbnail, metrics, outcome, chosen }] = runs;
  const failed = runs.flatMap((run) => (run.outcome?.problem ? run.outcome : []));
  const share = average(runs, (run) => run.share)!;
  const name = settingsText(sweep.base.model, settings);
  const soFar = outcome ? undefined : metrics?.[metric];
  const fault = failed.length > 0 && t(failed.some(hasDiverged) ? 'sweep.diverged' : 'sweep.refused');
  const figure = Number.isNaN(mean) && soFar !== undefined ? `≈ ${formatNumber(soFar)}` : formatNumber(mean);
  return (
    <div className={styles.cell} style={{ background: Number.isNaN(mean) ? undefined : colourOf(mean, scale) }}>
      {sweep.plan.axes.length === 1 && <b className={styles.chip}>{name}</b>}
      <div className={styles.picture}>
        {thumbnail && !outcome?.problem && <Tiles {...thumbnail} label={t(`${thumbnail.of}.title`)} />}
      </div>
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

/** The first option runs across, and the second down. One alone wraps into rows. */
export function Grid({ cells, ...shown }: Shown) {
  const { t } = useTranslation();
  const { sweep, metric } = shown;
  const { model } = sweep.base;
  const [across, down] = sweep.plan.axes;
  const sense = senseOf(metric);
  const [low, high] = extentOf([cells.map(({ mean }) => mean)]);
  const scale: ColourScale = { range: sense < 0 ? [high, low] : [low, high] };
  const best = sense === 0 ? undefined : greatest(cells, ({ mean }) => sense * mean);
  const draw = (index: number) => (
    <GridCell key={index} {...shown} cell={cells[index]} scale={scale} best={cells[index] === best} />
  );
  const columns = down ? across.values.length : Math.ceil(Math.sqrt(cells.length));
  const heading = (name: string, value: (typeof across.values)[0], key?: number) => (
    <b key={key} className={styles.heading}>
      <small>{optionLabel(model, name)}</small> {valueText(model, name, value)}
    </b>
  );
  return (
    <>
      <div className={styles.grid} data-headed={Boolean(down)} style={{ '--columns': columns } as CSSProperties}>
        {down ? (
          <>
            <span />
            {across.values.map((value, column) => heading(across.name, value, column))}
            {down.values.map((value, row) => (
              <Fragment key={row}>
                {heading(down.name, value)}
                {across.values.map((_, column) => draw(column * down.values.length + row))}
              </Fragment>
            ))}
          </>
        ) : (
          cells.map((_, index) => draw(index))
        )}
      </div>
      {cells.some(({ mean }) => !Number.isNaN(mean)) && (
        <ColourLegend
          scale={scale}
          title={sense === 0 ? metricLabel(model, metric) : t('sweep.darker', { metric: metricLabel(model, metric) })}
        />
      )}
    </>
  );
}
