import { firstRows, kindOfCell, usualWidth, type Row } from '../formats/cells';
import type { TableSource } from './table-source';

const SAMPLE_ROWS = 200;
/** Up to so many rows at the top may be titles or a header. */
const MOST_ABOVE = 3;
/** Without a leading zero, shorter runs of ones and zeros may well be numbers. */
const LONG_RUN = 8;

const bitsIn = (cell = '') => /^\s*([01]+)\s*$/.exec(cell)?.[1];

/** How many bits each cell of a column has, if they are rows of bits and not numbers. */
function lengthOfBits(cells: string[], alone: boolean): number | undefined {
  const first = cells.findIndex(bitsIn);
  const patterns = cells.slice(first).flatMap((cell) => (kindOfCell(cell) === 'missing' ? [] : (bitsIn(cell) ?? '')));
  if (first < 0 || first > MOST_ABOVE || new Set(patterns).size < 2 || patterns.includes('')) return undefined;
  const [{ length }] = patterns;
  const alike = patterns.filter((pattern) => pattern.length === length);
  const padded = alike.some((pattern) => pattern[0] === '0') && length > (alone ? 1 : 2);
  // A line that is a bit short is then refused as any short row is.
  return alike.length > patterns.length / 2 && (padded || length >= LONG_RUN) ? length : undefined;
}

/** The table with each cell such as 0110 as a cell for each bit, if it has a column of them. */
export function splitBits(source: TableSource): TableSource | undefined {
  const sample = firstRows(source.rows(), SAMPLE_ROWS).filter(({ cells }) => !cells[0].startsWith('#'));
  const width = usualWidth(sample);
  const regular = sample.filter(({ cells }) => cells.length === width);
  const lengths = Array.from({ length: width }, (_, column) =>
    lengthOfBits(
      regular.map(({ cells }) => cells[column]),
      width === 1,
    ),
  );
  if (!lengths.some(Boolean)) return undefined;

  function splitCell(cell: string, column: number): string[] {
    const length = lengths[column];
    if (!length || cell.startsWith('#')) return [cell];
    if (bitsIn(cell)) return [...bitsIn(cell)!];
    const kind = kindOfCell(cell);
    if (kind === 'number') return [cell];
    return Array.from({ length }, (_, bit) => (kind === 'text' ? `${cell.trim()} ${bit + 1}` : cell));
  }
  const split = ({ line, cells }: Row) => ({ line, cells: cells.flatMap(splitCell) });
  return {
    ...source,
    origin: { ...source.origin, bits: true },
    unended: source.unended && split(source.unended),
    *rows() {
      for (const row of source.rows()) yield split(row);
    },
  };
}
