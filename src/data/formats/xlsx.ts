import { LIMITS } from '../limits';
import { asDamage, listZip } from './archive';
import type { Row } from './cells';

export interface Sheet {
  name: string;
  rows: Row[];
}

const textOf = (cell: unknown) => (cell instanceof Date ? (cell.toJSON() ?? '') : String(cell ?? ''));

export async function readWorkbook(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  listZip(bytes, file, LIMITS.workbookBytes);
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
