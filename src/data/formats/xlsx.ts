import { strFromU8, strToU8, zipSync } from 'fflate';
import { Refusal } from '../../locales/message';
import { LIMITS } from '../limits';
import { asDamage, unzip } from './archive';
import { UNCOMPUTED, type Row } from './cells';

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

/** The built-in formats of minutes and seconds and of elapsed hours, and any that has [h], [mm] or the like. */
const DURATION_FORMAT = /(<(?:\w+:)?xf\s[^<>]*?numFmtId=")4[5-7]"|(formatCode=")[^"]*\[(?:h+|m+|s+)\][^"]*"/gi;
/** Programs other than spreadsheets write a formula without its value. An empty string is a value. */
const BARE_FORMULA =
  /<c (?![^<>]*t="str")[^<>]*?(r="\w+")[^<>]*>\s*<f(?:[^<>]*\/>|[^<>]*>[^<]*<\/f>)\s*(?:<v ?\/>|<v><\/v>)?\s*<\/c>/g;

/** The workbook again, if the library would read a duration in it as a date, or a formula without a value as a blank. */
function mended(parts: Record<string, Uint8Array>): Uint8Array | undefined {
  const changes = Object.entries(parts).flatMap(([path, bytes]) => {
    if (!/^xl\/(styles\.xml|worksheets\/)/.test(path)) return [];
    const xml = strFromU8(bytes);
    const changed = path.endsWith('styles.xml')
      ? xml.replace(DURATION_FORMAT, (_, id, code) => `${id ?? code}0"`)
      : xml.replace(BARE_FORMULA, `<c $1 t="inlineStr"><is><t>${UNCOMPUTED}</t></is></c>`);
    return changed === xml ? [] : [[path, strToU8(changed)]];
  });
  return changes.length > 0 ? zipSync({ ...parts, ...Object.fromEntries(changes) }, { level: 0 }) : undefined;
}

export async function readWorkbook(bytes: Uint8Array, file: string): Promise<Sheet[]> {
  const parts = unzip(bytes, file, LIMITS.workbookBytes);
  checkExtent(parts, file);
  const { default: readXlsx } = await import('read-excel-file/universal');
  try {
    return (await readXlsx(mended(parts) ?? bytes)).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })),
    }));
  } catch (error) {
    throw asDamage(error, file, 'xlsx');
  }
}
