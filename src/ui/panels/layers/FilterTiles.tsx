import { useTranslation } from 'react-i18next';
import { ColourLegend, Tiles } from '../../../charts';
import type { Views } from '../../../models/views';
import { chooseUnit } from '../../../state/focus';
import { useFocus, useRowShape } from '../../hooks';
import { Select } from '../../kit';
import styles from '../panels.module.css';

/** More than this are too small to read. */
const PER_PAGE = 100;

/** The request for the page of filters that holds the chosen unit. */
export const useFilterPage = () => ({ first: useFocus(({ unit }) => unit - (unit % PER_PAGE)), count: PER_PAGE });

export function FilterTiles({ view }: { view: Views['filters'] }) {
  const { t } = useTranslation();
  const shape = useRowShape();
  const unit = useFocus((state) => state.unit);
  const { first, units, weights, scale, activations } = view;
  const pages = Array.from({ length: Math.ceil(units / PER_PAGE) }, (_, page) => ({
    value: page * PER_PAGE,
    label: `${page * PER_PAGE + 1}–${Math.min((page + 1) * PER_PAGE, units)}`,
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
      <div className={styles.strip}>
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
