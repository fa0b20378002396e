import { strToU8, zipSync } from 'fflate';
import { Refusal, type Message } from '../../../src/locales/message';

export const FUZZ = { seed: 1, numRuns: 200 };

export const concat = (...parts: ArrayLike<number>[]) => Uint8Array.from(parts.flatMap((part) => Array.from(part)));

export function npy(descr: string, shape: number[], body: ArrayLike<number>, fortran = false): Uint8Array {
  const header = `{'descr': '${descr}', 'fortran_order': ${fortran ? 'True' : 'False'}, 'shape': (${shape.join(', ')},), }\n`;
  return concat([0x93], strToU8('NUMPY'), [1, 0, header.length, 0], strToU8(header), body);
}

export function idx(shape: number[], body: number[], type = 0x08): Uint8Array {
  const lengths = shape.flatMap((length) => [24, 16, 8, 0].map((shift) => (length >>> shift) & 255));
  return concat([0, 0, type, shape.length], lengths, body);
}

export const pgm = (width: number, height: number, pixels: number[]) =>
  concat(strToU8(`P5\n${width} ${height}\n255\n`), pixels);

type Cell = string | number | null;

function cellXml(cell: Cell, reference: string): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`;
  return `<c r="${reference}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

/** A workbook of up to 26 columns; `lastRow` is raw XML to end each sheet with. */
export function xlsx(sheets: Record<string, Cell[][]>, lastRow = ''): Uint8Array {
  const schemas = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const names = Object.keys(sheets);
  const rowXml = (cells: Cell[], row: number) =>
    `<row r="${row + 1}">${cells.map((cell, i) => cellXml(cell, String.fromCharCode(65 + i) + (row + 1))).join('')}</row>`;
  const listed = names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`);
  const links = names.map(
    (_, i) => `<Relationship Id="r${i}" Type="${schemas}/worksheet" Target="worksheets/s${i}.xml"/>`,
  );
  const parts = [
    ['xl/workbook.xml', `<workbook xmlns:r="${schemas}"><sheets>${listed.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...names.map((name, i) => [
      `xl/worksheets/s${i}.xml`,
      `<worksheet><sheetData>${sheets[name].map(rowXml).join('')}${lastRow}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])), { mtime: new Date(2000, 0, 1) });
}

/** The key, without its namespace, and the values of the refusal that an action ends in. */
export async function refusalOf(action: () => unknown): Promise<{ key: string } & Message['values']> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...error.reason.values, key: error.reason.key.replace('importing.', '') };
  }
  throw new Error('It was not refused.');
}
