import { range, sum } from 'd3';
import { useTranslation } from 'react-i18next';
import { formatNumber, useSize } from '../../../charts';
import chartStyles from '../../../charts/charts.module.css';
import { paletteOf } from '../../../charts/colours';
import { partAt, textWidth, type Point } from '../../../charts/geometry';
import { Hover, Outline } from '../../../charts/Hover';
import { Pixels } from '../../../charts/Pixels';
import { paintPicture } from '../../../charts/raster';
import { selectionProps } from '../../../charts/selection';
import styles from './classes.module.css';
import { nameWidthOf, shorten } from './names';

interface ConfusionMatrixProps {
  names: readonly string[];
  /** [actual, predicted] */
  counts: Uint32Array;
  selected?: number;
  onSelect: (cell: number) => void;
}

const LINE = 15;
const PALETTE = paletteOf({ diverging: 1 });

/** Blue where the prediction is right and orange where it is not, by the root of the cell's share of its row. */
function shadesOf(counts: Uint32Array, classes: number): Float32Array {
  const totals = range(classes).map((row) => sum(counts.subarray(row * classes, (row + 1) * classes)));
  return Float32Array.from(counts, (count, cell) => {
    const row = Math.floor(cell / classes);
    return (row === cell % classes ? -0.9 : 0.9) * Math.sqrt(count / (totals[row] || 1));
  });
}

export function ConfusionMatrix({ names, counts, selected, onSelect }: ConfusionMatrixProps) {
  const { t } = useTranslation();
  const [measure, box] = useSize();
  const classes = names.length;
  const nameWidth = nameWidthOf(names);
  const [left, top] = [LINE + nameWidth + 6, 2 * LINE];
  const area = { x: 0, y: 0, width: box.width - left, height: box.height - top };
  const [width, height] = [area.width / classes, area.height / classes];
  const shades = shadesOf(counts, classes);

  const rectOf = (cell: number) => ({
    x: (cell % classes) * width,
    y: Math.floor(cell / classes) * height,
    width,
    height,
  });
  const cellAt = ({ x, y }: Point) => partAt(y, area.height, classes) * classes + partAt(x, area.width, classes);
  const nameOf = (cell: number) =>
    t('confusion.cell', { actual: names[Math.floor(cell / classes)], predicted: names[cell % classes] });
  const read = (cell: number) => ({
    rows: [{ name: nameOf(cell), value: formatNumber(counts[cell]) }],
    outline: rectOf(cell),
  });
  const legible = height >= 10;
  const choice = { label: t('confusion.title'), count: counts.length, stride: classes, selected, nameOf, onSelect };

  return (
    <div ref={measure} className={chartStyles.stage} {...selectionProps(choice)}>
      {area.width > 0 && area.height > 0 && (
        <div className={chartStyles.placed} style={{ left, top }}>
          <Pixels
            {...area}
            paint={(raster) => paintPicture(raster, area, shades, { width: classes, height: classes }, PALETTE)}
          />
          <svg className={styles.figures} style={{ left: -left, top: -top }} {...box} aria-hidden>
            <text x={left + area.width / 2} y={LINE / 2}>
              {t('confusion.predicted')}
            </text>
            <text transform={`translate(${LINE / 2} ${top + area.height / 2}) rotate(-90)`}>
              {t('confusion.actual')}
            </text>
            {legible &&
              names.map((name, index) => (
                <g key={index} className={styles.name}>
                  <text x={left + (index + 0.5) * width} y={1.5 * LINE}>
                    {shorten(name, width)}
                  </text>
                  <text x={left - 3 - nameWidth / 2} y={top + (index + 0.5) * height}>
                    {shorten(name, nameWidth)}
                  </text>
                </g>
              ))}
            {legible &&
              Array.from(counts, (count, cell) => {
                if (count === 0 || textWidth(String(count)) > width + 4) return null;
                const { x, y } = rectOf(cell);
                return (
                  <text
                    key={cell}
                    x={left + x + width / 2}
                    y={top + y + height / 2}
                    data-dark={Math.abs(shades[cell]) > 0.65}
                  >
                    {count}
                  </text>
                );
              })}
          </svg>
          {selected !== undefined && <Outline chosen rect={rectOf(selected)} />}
          <Hover read={(point) => read(cellAt(point))} onPick={(point) => onSelect(cellAt(point))} />
        </div>
      )}
    </div>
  );
}
