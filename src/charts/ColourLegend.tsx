import { range } from 'd3';
import { memo, useId } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './charts.module.css';
import { paletteOf, type ColourScale } from './colours';
import { formatNumber } from '../locales/format';

const STOPS = range(9).map((index) => index / 8);

const Ramp = memo(function Ramp({ colours }: { colours: string[] }) {
  const id = useId();
  return (
    <svg className={styles.ramp} viewBox="0 0 96 12" preserveAspectRatio="none">
      <linearGradient id={id}>
        {STOPS.map((offset) => (
          <stop key={offset} offset={offset} stopColor={colours[Math.round(offset * (colours.length - 1))]} />
        ))}
      </linearGradient>
      <rect x={0.5} y={0.5} width={95} height={11} rx={3} fill={`url(#${id})`} />
    </svg>
  );
});

/** One line: a title, the lowest value, the colours, the highest value. */
export const ColourLegend = memo(function ColourLegend({ scale, title }: { scale: ColourScale; title?: string }) {
  const { t } = useTranslation();
  const { colours, low, high } = paletteOf(scale);
  const digits = typeof scale === 'object' && 'range' in scale ? 3 : 2;
  const ends = { low: formatNumber(low, digits), high: (low < 0 && high > 0 ? '+' : '') + formatNumber(high, digits) };
  return (
    <div className={styles.colourLegend}>
      {title && <span className={styles.axisTitle}>{title}</span>}
      <span className={styles.entry} role="img" aria-label={t('kit.colourScale', ends)}>
        <span>{ends.low}</span>
        <Ramp colours={colours} />
        <span>{ends.high}</span>
      </span>
    </div>
  );
});
