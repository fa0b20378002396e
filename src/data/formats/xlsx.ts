import { Refusal } from '../../locales/message';
import { LIMITS } from '../limits';
import { asDamage, unzip } from './archive';
import type { Row } from './cells';

export interface Sheet {
  name: string;
  rows: Row[];
}

const CELL_TAG = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,9})(\d{1,15})["'][^<>]*>/g;

const textOf = (cell: unknown) => (cell instanceof Date ? (cell.toJSON() ?? '') : String(cell ?? ''));

/** The library fills the whole rectangle up to the farthest cell, so one stray cell could exhaust the memory. */
function checkExtent(parts: Record<string, Uint8Array>, file: string): void {
  let cellsBefore = 0;
  for (const [path, xml] of Object.entries(parts)) {
    if (!path.startsWith('xl/worksheets/')) continue;
    let [rows, columns] = [0, 0];
    for (const [tag, letters, row] of new TextDecoder().decode(xml).matchAll(CELL_TAG)) {
      if (tag.endsWith('/>')) continue; // Formatted, but empty.
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
      if (cellsBefore + rows * columns > LIMITS.workbookCells) {
        throw new Refusal('importing.tooManyCells', { file, cell: letters + row, limit: LIMITS.workbookCells });
      }
    }
    cellsBefore += rows * columns;
  }
}

export async function readWorkbook(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  checkExtent(unzip(bytes, file, LIMITS.workbookBytes), file);
  const { default: readXlsx } = await import('read-excel-file/universal');
  try {
    return (await readXlsx(bytes)).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })),
    }));
  } catch (error) {
    throw asDamage(error, file, 'xlsx');
  }
}
