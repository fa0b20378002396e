import { Refusal } from '../../locales/message';
import { kindOfCell, type Row } from '../formats/cells';
import { countLines, delimitedRows, guessDelimiter, unendedRow } from '../formats/delimited';
import { readWorkbook, type Sheet } from '../formats/xlsx';
import { checkTableSize } from '../limits';
import type { KnownFile } from './identify';
import { listNames, type Choices, type TablePreview } from './reading';

/** A text file or a sheet, as rows that can be read more than once. */
export interface TableSource {
  file: string;
  rows(): Iterable<Row>;
  /** No fewer than the rows that are not blank. */
  mostRows: number;
  /** A last line that may be cut short. */
  unended?: Row;
  origin: Pick<TablePreview, 'delimiter' | 'sheet' | 'sheets' | 'bits'>;
}

/** Cover sheets and notes hold few numbers. */
function fullestSheet(sheets: Sheet[]): Sheet | undefined {
  const numbers = sheets.map(({ rows }) =>
    rows.reduce((sum, { cells }) => sum + cells.filter((cell) => kindOfCell(cell) === 'number').length, 0),
  );
  return sheets[numbers.indexOf(Math.max(...numbers))];
}

export async function openTable({ path: file, bytes, kind }: KnownFile, choices: Choices): Promise<TableSource> {
  if (kind !== 'xlsx') {
    const mostRows = countLines(bytes);
    checkTableSize(file, mostRows, 1);
    const delimiter = choices.delimiter ?? guessDelimiter(bytes, file);
    const unended = unendedRow(bytes, delimiter);
    return { file, rows: () => delimitedRows(bytes, delimiter, file), mostRows, unended, origin: { delimiter } };
  }
  const workbook = await readWorkbook(bytes, file);
  const sheets = workbook.map(({ name }) => name);
  const sheet = choices.sheet === undefined ? fullestSheet(workbook) : workbook[sheets.indexOf(choices.sheet)];
  if (!sheet) throw new Refusal('importing.noSuchName', { file, name: choices.sheet ?? '', names: listNames(sheets) });
  return { file, rows: () => sheet.rows, mostRows: sheet.rows.length, origin: { sheet: sheet.name, sheets } };
}
