export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** A table's row as text, with the line of the file or sheet on which it starts. */
export interface Row {
  line: number;
  cells: string[];
}

/** Stands for a workbook's formula that has no stored value. */
export const UNCOMPUTED = '=(no stored value)';

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = {
  point: /^[+-]?[1-9]\d{0,2}((,\d\d)*([, '’]\d{3})+)(\.\d*)?$/,
  comma: /^[+-]?[1-9]\d{0,2}([. '’]\d{3})+(,\d*)?$/,
};
const MISSING =
  /^([-–—?.]*|n\/?a|n\.a\.|[+-]?nan|<na>|null|none|nil|missing|\\n|#(n\/a|div\/0!|value!|null!|num!|ref!|name\?)|无|空|缺失)$/i;
const WORDS = new Map([
  ...['true', 'yes', '是'].map((word) => [word, 1] as const),
  ...['false', 'no', '否'].map((word) => [word, 0] as const),
  ...['inf', '+inf', '-inf', 'infinity', '-infinity'].map((word) => [word, Infinity] as const),
]);
/** No number is longer, and the patterns need not run over prose. */
const LONGEST_NUMBER = 400;

/** Without the differences that do not show: full-width forms, split accents, odd spaces and invisible marks. */
export const tidy = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Most cells of a large table are pixels, which this reads several times faster than a pattern does. */
function smallInteger(cell: string): number | undefined {
  if (cell.length === 0 || cell.length > 9) return undefined;
  let value = 0;
  for (let i = 0; i < cell.length; i++) {
    const digit = cell.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return undefined;
    value = value * 10 + digit;
  }
  return value;
}

function parseDigits(text: string, decimal: DecimalMark): number | undefined {
  let plain = GROUPED[decimal].test(text) ? text.replace(decimal === 'point' ? /[, '’]/g : /[. '’]/g, '') : text;
  if (decimal === 'comma') {
    if (plain.includes('.')) return undefined;
    plain = plain.replace(',', '.');
  }
  return PLAIN.test(plain) ? Number(plain) : undefined;
}

/** A cell's number; NaN if it is missing; undefined if it is text. */
export function parseCell(cell: string, decimal: DecimalMark): number | undefined {
  const integer = smallInteger(cell);
  if (integer !== undefined) return integer;
  if (cell.length > LONGEST_NUMBER) return cell.trim() ? undefined : NaN;
  if (decimal === 'point' && PLAIN.test(cell)) return Number(cell);

  const word = tidy(cell).toLowerCase();
  if (MISSING.test(word)) return NaN;
  if (WORDS.has(word)) return WORDS.get(word);
  const text = word
    .replace(/^=?"(.*)"$|^'(.*?)'?$/, '$1$2') // How spreadsheets mark a number as text.
    .replace(/ ?\p{Sc} ?/u, '')
    .replace(/^\((.*)\)$|^(.*\d)-$/, '-$1$2') // Accountants' negatives.
    .replace(/[−–]/g, '-')
    .replace(/(?<=\d)d(?=[+-]\d)/, 'e') // Fortran's exponent.
    .replace(/ ?%$/, 'e-2');
  return parseDigits(text, decimal);
}

/** For judging a table's layout before its decimal mark is known. */
export function kindOfCell(cell: string): 'number' | 'missing' | 'text' {
  const value = parseCell(cell, 'point') ?? parseCell(cell, 'comma');
  if (value === undefined) return 'text';
  return Number.isNaN(value) ? 'missing' : 'number';
}

export const isFilled = (cell: string) => cell.trim() !== '';

export const usedWidth = (cells: string[]) => cells.findLastIndex(isFilled) + 1;

/** Collects the first rows that are not blank. */
export function firstRows(rows: Iterable<Row>, count: number, first: Row[] = []): Row[] {
  for (const row of rows) if (row.cells.some(isFilled) && first.push(row) === count) break;
  return first;
}

/** The commonest number of cells in a row; the later one on a tie, since titles come first. */
export function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  let usual = 0;
  for (const { cells } of rows) {
    const count = (counts.get(cells.length) ?? 0) + 1;
    if (count >= (counts.get(usual) ?? 0)) usual = cells.length;
    counts.set(cells.length, count);
  }
  return usual;
}
