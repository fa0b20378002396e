import { Refusal } from '../../locales/message';
import { isFilled, kindOfCell, parseCell, type Row } from '../formats/cells';
import { checkTableSize } from '../limits';
import { isIdName, shownNames, type ChosenColumns } from './column-names';
import { isLabelName } from './labels';
import { excerpt, PREVIEW_ROWS } from './reading';
import type { Layout } from './table-layout';
import type { TableSource } from './table-source';

export interface ScannedColumn {
  name: string;
  /** A word here is a slip to report, rather than a sign of what the column is. */
  mustBeNumbers: boolean;
  missing: number;
  words: number;
  /** Each row's cell, kept for the columns that may turn out to be labels. */
  texts?: string[];
}

export interface ScannedTable {
  columns: ScannedColumn[];
  /** The line of each row. */
  lines: number[];
  /** Row-major over all the columns; NaN for words and missing values. */
  values: Float32Array;
  firstRows: string[][];
  /** The lines of comments, repeated headers, totals and footnotes. */
  skippedLines: number[];
}

const SUMMARY = /^\s*((grand |sub)?totals?|sum|mean|average|合计|总计|平均值?)[\s:：]*$/i;

function describeColumns({ names, kinds }: Layout, chosen: ChosenColumns): ScannedColumn[] {
  return names.map((name, index) => {
    const mayLabel = chosen.labels?.includes(index) ?? (isLabelName(name) || kinds[index] === 'text');
    const mayBeWords = mayLabel || kinds[index] !== 'number' || isIdName(name) || chosen.ignored.has(index);
    const mustBeNumbers = chosen.features.has(index) || !mayBeWords;
    return { name, mustBeNumbers, missing: 0, words: 0, texts: mayLabel ? [] : undefined };
  });
}

/** Reads every row once, into one array allocated beforehand. */
export function scanTable(source: TableSource, layout: Layout, chosen: ChosenColumns, missing: string[]): ScannedTable {
  const { file } = source;
  const { decimal, header, kinds } = layout;
  const columns = describeColumns(layout, chosen);
  const width = columns.length;
  const needed = columns.findLastIndex(({ name }, index) => name || kinds[index] !== 'missing') + 1;
  checkTableSize(file, source.mostRows, width);
  const values = new Float32Array(source.mostRows * width);
  const table: ScannedTable = { columns, lines: [], values, firstRows: [], skippedLines: [] };

  function refuseCell(
    key: 'notNumber' | 'ambiguousNumber' | 'infiniteCell',
    { line, cells }: Row,
    index: number,
  ): never {
    const column = excerpt(shownNames(layout.names)[index]);
    throw new Refusal(`importing.${key}`, { file, line, column, text: excerpt(cells[index]) });
  }

  const marksInDoubt = source.origin.delimiter === 'semicolon' ? /[.,]/ : /,/;
  const isInDoubt = (cell: string, value: number) =>
    marksInDoubt.test(cell) && (parseCell(cell, 'comma') ?? value) !== value;

  function add(row: Row): void {
    const { line, cells } = row;
    if (cells.length < needed || cells.slice(width).some(isFilled)) {
      throw new Refusal('importing.raggedRow', { file, line, found: cells.length, expected: width });
    }
    const start = table.lines.length * width;
    for (let index = 0; index < width; index++) {
      const column = columns[index];
      const cell = cells[index] ?? '';
      const value = missing.length > 0 && missing.includes(cell.trim()) ? NaN : parseCell(cell, decimal ?? 'point');
      values[start + index] = value ?? NaN;
      column.texts?.push(cell.trim());
      if (value === undefined) {
        if (column.mustBeNumbers) refuseCell(kindOfCell(cell) === 'text' ? 'notNumber' : 'ambiguousNumber', row, index);
        column.words++;
      } else if (Number.isNaN(value)) {
        column.missing++;
      } else if (!Number.isFinite(values[start + index])) {
        if (kinds[index] !== 'text' && !chosen.ignored.has(index)) refuseCell('infiniteCell', row, index);
      } else if (!decimal && cell.length > 4 && column.mustBeNumbers && isInDoubt(cell, value)) {
        refuseCell('ambiguousNumber', row, index);
      }
    }
    if (table.lines.push(line) <= PREVIEW_ROWS) table.firstRows.push(columns.map((_, index) => cells[index] ?? ''));
  }

  const hasNumber = ({ cells }: Row) =>
    cells.some((cell, index) => kinds[index] === 'number' && kindOfCell(cell) === 'number');
  const isRemark = (row: Row) => !hasNumber(row) && row.cells.some((cell) => kindOfCell(cell) === 'text');
  const headerHasWords = header?.cells.some((name) => kindOfCell(name) === 'text');
  const repeatsHeader = ({ cells }: Row) =>
    headerHasWords && header?.cells.every((name, index) => name === cells[index]);
  // Totals and footnotes wait here: they are data after all if data follows them.
  let closing: Row[] = [];
  for (const row of source.rows()) {
    const lead = row.cells.find(isFilled);
    if (row.line < layout.firstLine || lead === undefined) continue;
    if ((lead[0] === '#' && isRemark(row)) || repeatsHeader(row)) {
      table.skippedLines.push(row.line);
    } else if (SUMMARY.test(lead) || isRemark(row) || (closing.length > 0 && row.cells.length < needed)) {
      closing.push(row);
    } else {
      closing.forEach(add);
      closing = [];
      add(row);
    }
  }
  if (table.lines.length === 0) throw new Refusal('importing.noRows', { file });
  table.skippedLines = table.skippedLines.concat(closing.map(({ line }) => line));
  return { ...table, values: values.subarray(0, table.lines.length * width) };
}
