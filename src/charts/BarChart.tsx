import { memo } from 'react';
import type { AxisOptions } from './axis';
import { Bars, type BarSeries } from './Bars';

export interface BarChartProps {
  label: string;
  /** One per group of bars. Where they do not all fit, some are left to the pointer. */
  names: readonly string[];
  series: readonly BarSeries[];
  x?: Pick<AxisOptions, 'title' | 'unit'>;
  y?: Omit<AxisOptions, 'log'>;
}

export const BarChart = memo(function BarChart({ label, names, series, x, y = {} }: BarChartProps) {
  return (
    <Bars
      label={label}
      series={series}
      count={names.length}
      x={{ ...x, names, domain: [0, names.length] }}
      y={y}
      padding={0.25}
      titleOf={(index) => names[index]}
    />
  );
});
