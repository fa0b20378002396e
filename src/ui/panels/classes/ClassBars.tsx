import { maxIndex, range } from 'd3';
import { formatNumber, seriesColour, useSize } from '../../../charts';
import chartStyles from '../../../charts/charts.module.css';
import { partAt } from '../../../charts/geometry';
import { Hover } from '../../../charts/Hover';
import type { Scale } from '../../../models/views';
import { useLive } from '../../hooks';
import styles from './classes.module.css';
import { nameWidthOf, shorten } from './names';

interface ClassBarsProps {
  label: string;
  /** One for each class. */
  values: Float32Array;
  scale: Scale;
}

/** A bar for each class, from the left for probabilities and from the middle for signed values. */
export function ClassBars({ label, values, scale }: ClassBarsProps) {
  const names = useLive(({ info }) => info.profile.classNames)!;
  const [measure, box] = useSize();
  const step = box.height / values.length;
  // Where the rows are too low for their names, the longest bar alone has one.
  const named = step >= 10 ? range(values.length) : [maxIndex(values, Math.abs)];
  const left = Math.min(nameWidthOf(names), box.width / 3) + 4;
  const room = Math.max(box.width - left, 0);
  const [zero, perUnit] = scale === 'grey' ? [left, room] : [left + room / 2, room / 2 / scale.diverging];
  const colourOf = (value: number) => seriesColour(scale === 'grey' ? 2 : Number(value > 0));
  const read = (t: number) => ({ title: label, rows: [{ name: names[t], value: formatNumber(values[t]) }] });
  return (
    <div ref={measure} className={chartStyles.stage} role="img" aria-label={label}>
      <svg className={styles.figures} {...box}>
        {range(values.length).map((t) => (
          <g key={t} className={styles.name} transform={`translate(0 ${t * step})`}>
            {named.includes(t) && (
              <text x={left / 2 - 1} y={step / 2}>
                {shorten(names[t], left)}
              </text>
            )}
            <rect className={styles.track} x={left} width={room} y={step * 0.1} height={step * 0.8} />
            <rect
              x={zero + Math.min(values[t] || 0, 0) * perUnit}
              width={Math.abs(values[t] || 0) * perUnit}
              y={step * 0.1}
              height={step * 0.8}
              fill={colourOf(values[t])}
            />
          </g>
        ))}
      </svg>
      <Hover read={({ y }) => read(partAt(y, box.height, values.length))} />
    </div>
  );
}
