import { range } from 'd3';
import type { Axis, AxisOptions, PlotArea } from './axis';
import { seriesColour } from './colours';
import { formatNumber } from '../locales/format';
import { extentOf, partAt } from './geometry';
import { Marks, Plot } from './Plot';

export interface BarSeries {
  name: string;
  values: ArrayLike<number>;
  colour?: string;
}

interface BarsProps {
  label: string;
  series: readonly BarSeries[];
  count: number;
  x: Axis;
  y: Omit<AxisOptions, 'log'>;
  /** The share of each group's width that stays empty. */
  padding: number;
  titleOf: (index: number) => string;
}

/** Groups of bars that share the x axis equally. A series is one path, however many bars it has. */
export function Bars({ label, series, count, x, y, padding, titleOf }: BarsProps) {
  const coloured = series.map((one, index) => ({ ...one, colour: one.colour ?? seriesColour(index) }));

  function pathOf(values: ArrayLike<number>, order: number, area: PlotArea) {
    const step = area.width / count;
    const width = (step * (1 - padding)) / series.length;
    const zero = area.y(0).toFixed(1);
    return range(count)
      .filter((index) => Number.isFinite(values[index]) && values[index] !== 0)
      .map((index) => {
        const left = (index + padding / 2) * step + order * width;
        return `M${left.toFixed(1)} ${zero}V${area.y(values[index]).toFixed(1)}h${width.toFixed(2)}V${zero}z`;
      })
      .join('');
  }

  return (
    <Plot
      label={label}
      x={x}
      y={{ ...y, domain: y.domain ?? extentOf([[0], ...series.map((one) => one.values)]) }}
      legend={series.length > 1 ? coloured : undefined}
      empty={count === 0}
      draw={(area) => (
        <Marks area={area}>
          {coloured.map(({ values, colour }, order) => (
            <path key={order} d={pathOf(values, order, area)} fill={colour} />
          ))}
        </Marks>
      )}
      read={(point, { width, height }) => {
        const index = partAt(point.x, width, count);
        return {
          title: titleOf(index),
          rows: coloured.map(({ name, values, colour }) => ({
            name,
            colour,
            value: formatNumber(values[index] ?? NaN),
          })),
          outline: { x: (index * width) / count, y: 0, width: width / count, height },
        };
      }}
    />
  );
}
