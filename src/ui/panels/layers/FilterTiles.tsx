import { useTranslation } from 'react-i18next';
import { ColourLegend, Tiles } from '../../../charts';
import type { Views } from '../../../models/views';
import { chooseUnit } from '../../../state/focus';
import { JOINT } from '../../explore/names';
import { useFocus, useRowShape } from '../../hooks';
import { Select } from '../../kit';
import styles from '../panels.module.css';
import { pageRange, PER_PAGE, useFilterNames } from './shown-filters';

export function FilterTiles({ view, layer }: { view: Views['filters']; layer?: number }) {
  const { t } = useTranslation();
  const shape = useRowShape();
  const names = useFilterNames()(view, layer);
  const unit = useFocus((state) => state.unit);
  const { first, units, weights, scale, activations } = view;
  const pages = Array.from({ length: Math.ceil(units / PER_PAGE) }, (_, page) => ({
    value: page * PER_PAGE,
    label: pageRange(page * PER_PAGE, units),
  }));
  return (
    <>
      <Tiles
        {...shape}
        label={t('filters.title')}
        values={weights}
        count={activations.length}
        first={first}
        scale={scale}
        bars={activations}
        barName="p(h|v)"
        itemName={t('unit.title')}
        selected={unit - first}
        onSelect={(index) => chooseUnit(first + index)}
      />
      <div className={styles.strip} data-subject={names.join(JOINT)}>
        <div className={styles.grow}>
          <ColourLegend scale={scale} title={t('filters.weight')} />
        </div>
        {pages.length > 1 && (
          <Select hideLabel label={t('filters.shown')} value={first} options={pages} onChange={chooseUnit} />
        )}
      </div>
    </>
  );
}
