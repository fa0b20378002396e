import { LIMITS } from '../limits';
import { squareOf } from './arrange';
import { isIdName, type ChosenColumns } from './column-names';
import { hotIndex, isLabelName } from './labels';
import type { ColumnPreview } from './reading';
import type { ScannedTable } from './table-scan';

type Why =
  'numbers' | 'chosen' | 'text' | 'empty' | 'id' | 'rowNumbers' | 'labelName' | 'fewWords' | 'oneHot' | 'besidePixels';

export interface Verdict {
  role: ColumnPreview['role'];
  why: Why;
}

/** Words or digits that take more values than this are seldom classes. */
const FEW_CLASSES = 100;
/** The rows it takes before counting up, or merely rising, is unlikely to be chance. */
const ROWS_TO_COUNT = 5;
const ROWS_TO_RISE = 20;

/** Whether a column's values all pass a test, which also gets the row. */
function holdsAll(
  { columns, lines, values }: ScannedTable,
  column: number,
  test: (value: number, row: number) => boolean,
) {
  return lines.every((_, row) => test(values[row * columns.length + column], row));
}

const isWholeOrMissing = (value: number) => Number.isInteger(value) || Number.isNaN(value);

function numbersRows(table: ScannedTable, column: number): boolean {
  const rows = table.lines.length;
  const above = (row: number) => table.values[(row - 1) * table.columns.length + column];
  const risesBy = (most: number) =>
    holdsAll(
      table,
      column,
      (value, row) => Number.isInteger(value) && (row === 0 || (value > above(row) && value <= above(row) + most)),
    );
  if (rows >= ROWS_TO_RISE) return risesBy(column === 0 ? Infinity : 1);
  return column === 0 && rows >= ROWS_TO_COUNT && risesBy(1);
}

/** A column's role if it is not the label. */
function judge(table: ScannedTable, column: number, chosen: ChosenColumns): Verdict {
  const { name, missing, words } = table.columns[column];
  const rows = table.lines.length;
  if (chosen.features.has(column)) return { role: 'feature', why: 'chosen' };
  if (chosen.ignored.has(column)) return { role: 'ignored', why: 'chosen' };
  if (missing === rows) return { role: 'ignored', why: 'empty' };
  // pandas and R leave the name of their index empty.
  const isIndex = column === 0 && name === '' && table.columns.some((other) => other.name);
  if ((isIndex || isIdName(name)) && !isLabelName(name) && holdsAll(table, column, isWholeOrMissing)) {
    return { role: 'ignored', why: 'id' };
  }
  if (words > 0) return { role: 'ignored', why: 'text' };
  if (table.columns.length > 1 && numbersRows(table, column)) return { role: 'ignored', why: 'rowNumbers' };
  return { role: 'feature', why: 'numbers' };
}

function namedLabel(table: ScannedTable, open: number[]): number[] | undefined {
  const hasX = table.columns.some(({ name }) => /^x$/i.test(name));
  const named = open.filter((column) => {
    const { name, texts } = table.columns[column];
    if (!isLabelName(name) || (hasX && /^y$/i.test(name))) return false;
    return holdsAll(table, column, isWholeOrMissing) && new Set(texts).size <= LIMITS.classes;
  });
  const found = named.find((column) => /label|标签/i.test(table.columns[column].name)) ?? named.at(-1);
  return found === undefined ? undefined : [found];
}

/** Columns at the end, or else the start, with exactly one 1 in each row. */
function oneHotLabel(table: ScannedTable, numeric: number[]): number[] | undefined {
  const { columns, lines, values } = table;
  const isBinary = (column: number) => holdsAll(table, column, (value) => value === 0 || value === 1);
  const stem = (column: number) => columns[column].name.replace(/[\d _.-]+$/, '');
  for (const order of [numeric.toReversed(), numeric]) {
    const length = lines.reduce((longest, _, row) => {
      const first = order.findIndex((column) => values[row * columns.length + column] !== 0);
      return Math.max(longest, first < 0 ? Infinity : first + 1);
    }, 0);
    if (length < 2 || length >= order.length || length > FEW_CLASSES || lines.length <= length) continue;
    const run = order.slice(0, length).toSorted((a, b) => a - b);
    const isOneHot = lines.every((_, row) => hotIndex(run.map((column) => values[row * columns.length + column])) >= 0);
    // Among binary features such a run is mere pattern, unless its names set it apart.
    const isApart = () => !order.slice(length).every(isBinary) || stem(order[length]) !== stem(order[length - 1]);
    const isLikely = order !== numeric || run.every((column) => isLabelName(stem(column)));
    if (isOneHot && isLikely && isApart()) return run;
  }
  return undefined;
}

/** A few recurring words, in the last column or the first. */
function wordLabel({ columns, lines }: ScannedTable, worded: number[], used: number[]): number[] | undefined {
  const found = worded.findLast((column) => {
    const { texts = [], missing, words } = columns[column];
    const classes = new Set(texts).size;
    const isPlaced = column === used.at(-1) || column === used[0];
    const areWords = words + missing === lines.length && texts.every((text) => text && !/^\d+[-/.:]\d/.test(text));
    return isPlaced && areWords && classes > 1 && classes < lines.length && classes <= FEW_CLASSES;
  });
  return found === undefined ? undefined : [found];
}

/** MNIST without a header: a square number of pixels, with the digit before or after them. */
function labelBesidePixels(table: ScannedTable, numeric: number[]): number[] | undefined {
  if (!squareOf(numeric.length - 1) || table.columns.some(({ name }) => /\D/.test(name))) return undefined;
  const ends = [numeric[0], numeric.at(-1)!].filter(
    (column) =>
      holdsAll(table, column, (value) => Number.isInteger(value) && value >= 0 && value < FEW_CLASSES) &&
      !holdsAll(table, column, (value) => value === 0),
  );
  // The corner of a picture is mostly blank; a label is not.
  const blanks = (column: number) =>
    table.lines.filter((_, row) => table.values[row * table.columns.length + column] === 0).length;
  const likely = ends.length > 1 ? ends.filter((column) => blanks(column) < table.lines.length / 3) : ends;
  return likely.length === 1 ? likely : undefined;
}

export function assignRoles(table: ScannedTable, chosen: ChosenColumns): Verdict[] {
  const verdicts = table.columns.map((_, column) => judge(table, column, chosen));
  const having = (...reasons: Why[]) => [...verdicts.keys()].filter((column) => reasons.includes(verdicts[column].why));
  const guesses: [Why, () => number[] | undefined][] = [
    ['chosen', () => chosen.labels],
    ['labelName', () => namedLabel(table, having('numbers', 'text', 'rowNumbers'))],
    ['oneHot', () => oneHotLabel(table, having('numbers'))],
    ['fewWords', () => wordLabel(table, having('text'), having('numbers', 'text'))],
    ['besidePixels', () => labelBesidePixels(table, having('numbers'))],
  ];
  for (const [why, guess] of guesses) {
    const labels = guess();
    if (!labels) continue;
    for (const column of labels) verdicts[column] = { role: 'label', why };
    break;
  }
  return verdicts;
}
