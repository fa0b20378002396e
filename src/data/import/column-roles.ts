import { Refusal } from '../../locales/message';
import { LIMITS } from '../limits';
import { squareOf } from './arrange';
import { areCategories } from './column-categories';
import { isIdName, type ChosenColumns } from './column-names';
import { hotIndex, isLabelName } from './labels';
import type { Choices, ColumnPreview } from './reading';
import type { ScannedTable } from './table-scan';

type Why =
  | 'numbers'
  | 'chosen'
  | 'text'
  | 'categories'
  | 'empty'
  | 'id'
  | 'rowNumbers'
  | 'labelName'
  | 'fewWords'
  | 'oneHot'
  | 'besidePixels';

export interface Verdict {
  role: ColumnPreview['role'];
  why: Why;
  /** It may be the label, or may not. */
  inDoubt?: boolean;
}

/** Words or digits that take more values than this are seldom classes. */
const FEW_CLASSES = 100;
/** Whole numbers that take no more values than this may be the codes of classes. */
const FEW_CODES = 10;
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
  if (chosen.categories.has(column)) return { role: 'categories', why: 'chosen' };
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

function namedLabel(table: ScannedTable, open: number[], file: string): number[] | undefined {
  const hasX = table.columns.some(({ name }) => /^x$/i.test(name));
  const named = open.filter((column) => {
    const { name } = table.columns[column];
    if (!isLabelName(name) || (hasX && /^y$/i.test(name))) return false;
    return holdsAll(table, column, isWholeOrMissing);
  });
  const classesIn = (column: number) => new Set(table.columns[column].texts).size;
  const usable = named.filter((column) => classesIn(column) <= LIMITS.classes);
  const found = usable.find((column) => /label|标签/i.test(table.columns[column].name)) ?? usable.at(-1);
  // A target of many whole numbers is a quantity, such as a price.
  const tooMany = named.find(
    (column) => table.columns[column].words > 0 || !/^(y|targets?|outcome)$/i.test(table.columns[column].name),
  );
  if (found === undefined && tooMany !== undefined)
    throw new Refusal('importing.tooManyClasses', { file, classes: classesIn(tooMany), limit: LIMITS.classes });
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

/** A few recurring words, with none missing. */
function holdsClassNames({ columns, lines }: ScannedTable, column: number): boolean {
  const { texts = [], missing, words } = columns[column];
  const classes = new Set(texts).size;
  const areWords = words + missing === lines.length && texts.every((text) => text && !/^\d+[-/.:]\d/.test(text));
  return areWords && classes > 1 && classes < lines.length && classes <= FEW_CLASSES;
}

function holdsCodes(table: ScannedTable, column: number): boolean {
  const codes = new Set<number>();
  const few = holdsAll(table, column, (value) => Number.isInteger(value) && codes.add(value).size <= FEW_CODES);
  return few && codes.size > 1 && codes.size <= table.lines.length / 2;
}

/**
 * The label by its place. Last, words or the codes of classes are likely one. First, words are only if no other column
 * has categories. `rivals` could be the label as well.
 */
function labelAtAnEnd(table: ScannedTable, numeric: number[], worded: number[], categorical: number[]) {
  const used = [...numeric, ...worded].sort((a, b) => a - b);
  const [first, last] = [used[0], used.at(-1)!];
  const [firstWords, lastWords] = [first, last].map(
    (column) => worded.includes(column) && holdsClassNames(table, column),
  );
  // Among other such columns, as in a survey, the last is nothing special.
  const lastCodes =
    numeric.includes(last) && holdsCodes(table, last) && !numeric.every((column) => holdsCodes(table, column));
  const othersThan = (column: number) => categorical.some((other) => other !== column);
  const ends = [...new Set([...(firstWords ? [first] : []), ...(lastWords || lastCodes ? [last] : [])])];
  const label =
    lastWords || (lastCodes && firstWords && othersThan(first))
      ? last
      : firstWords && !othersThan(first)
        ? first
        : undefined;
  const certain = label !== undefined && ends.length === 1 && !othersThan(label);
  return { label, rivals: certain ? [] : ends };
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

/** Whether each of a column's words goes with one class and each class with one word, which would give the label away. */
function repeatsLabel({ columns, values }: ScannedTable, column: number, label: number): boolean {
  const words = columns[column].texts!;
  const classes = columns[label].texts ?? words.map((_, row) => String(values[row * columns.length + label]));
  const pairs = new Set(words.map((word, row) => `${word}\n${classes[row]}`));
  return pairs.size === new Set(words).size && pairs.size === new Set(classes).size;
}

export function assignRoles(table: ScannedTable, chosen: ChosenColumns, choices: Choices, file: string): Verdict[] {
  const verdicts = table.columns.map((_, column) => judge(table, column, chosen));
  const having = (...reasons: Why[]) => [...verdicts.keys()].filter((column) => reasons.includes(verdicts[column].why));
  // Words beside pixels describe the picture, and would spoil its shape.
  const takesCategories =
    !choices.transpose &&
    !choices.image &&
    !squareOf(having('numbers').length) &&
    !squareOf(having('numbers').length - 1);
  const categorical = having('text').filter((column) => {
    const { name, texts, words, missing } = table.columns[column];
    const mostlyWords = words >= (table.lines.length - missing) / 2;
    return takesCategories && texts && mostlyWords && !isIdName(name) && !isLabelName(name) && areCategories(texts);
  });
  let rivals: number[] = [];
  function byPlace(): number[] | undefined {
    const found = labelAtAnEnd(table, having('numbers'), having('text'), categorical);
    rivals = found.rivals;
    return found.label === undefined ? undefined : [found.label];
  }
  const guesses: [Why, () => number[] | undefined][] = [
    ['chosen', () => chosen.labels],
    ['labelName', () => namedLabel(table, having('numbers', 'text', 'rowNumbers'), file)],
    ['oneHot', () => oneHotLabel(table, having('numbers'))],
    ['fewWords', byPlace],
    ['besidePixels', () => labelBesidePixels(table, having('numbers'))],
  ];
  let labels: number[] = [];
  for (const [why, guess] of guesses) {
    const found = guess();
    if (!found) continue;
    labels = found;
    for (const column of labels) verdicts[column] = { role: 'label', why };
    if (why === 'besidePixels') rivals = [];
    break;
  }
  for (const column of categorical) {
    if (labels.includes(column) || (labels.length === 1 && repeatsLabel(table, column, labels[0]))) continue;
    verdicts[column] = { role: 'categories', why: 'categories' };
  }
  for (const column of rivals) verdicts[column].inDoubt = true;
  return verdicts;
}
