import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import type { AxisOptions } from './axis';
import { Bars } from './Bars';
import { formatNumber } from '../locales/format';
import { extentOf, type Interval } from './geometry';

export interface HistogramProps {
  label: string;
  counts: ArrayLike<number>;
  /** From the start of the first bin to the end of the last; the bins are equal. */
  range: Interval;
  x?: Pick<AxisOptions, 'title' | 'unit'>;
  y?: Omit<AxisOptions, 'log'>;
  colour?: string;
}

export const Histogram = memo(function Histogram({ label, counts, range, x, y, colour }: HistogramProps) {
  const { t } = useTranslation();
  const [low, high] = extentOf([range]);
  const edge = (index: number) => formatNumber((low * (counts.length - index) + high * index) / counts.length);
  const name = y?.title ?? t('kit.count');
  return (
    <Bars
      label={label}
      series={[{ name, values: counts, colour }]}
      count={counts.length}
      x={{ ...x, domain: [low, high] }}
      y={{ ...y, title: name }}
      padding={0.1}
      titleOf={(index) => t('kit.range', { low: edge(index), high: edge(index + 1) })}
    />
  );
});
