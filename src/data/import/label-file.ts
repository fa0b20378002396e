import { Refusal } from '../../locales/message';
import { firstRows, isFilled, kindOfCell } from '../formats/cells';
import { hotIndex, isLabelName, labelText } from './labels';
import type { TableSource } from './table-source';

/** The labels in a table of their own: its only row, one-hot rows, the column named as labels are, or the last. */
export function labelsOfTable({ file, rows }: TableSource, examples: number): string[] {
  const all = firstRows(rows(), Infinity);
  if (all.length === 0) throw new Refusal('importing.empty', { file });
  const top = all[0].cells.map((cell) => cell.trim());
  if (all.length === 1 && examples > 1) return top.filter(isFilled).map(labelText);
  const named = top.findIndex(isLabelName);
  const column = named >= 0 ? named : top.findLastIndex(isFilled);
  // A word that never recurs is a header, if the count asks for one or the word is "label" or the like.
  const isUnique =
    kindOfCell(top[column]) === 'text' &&
    all.every(({ cells }, row) => row === 0 || cells[column]?.trim() !== top[column]);
  const body = isUnique && (named >= 0 || all.length === examples + 1) ? all.slice(1) : all;
  const hot = body.map(({ cells }) => (cells.length > 1 ? hotIndex(cells.map(Number)) : -1));
  if (!hot.includes(-1)) return hot.map(String);
  return body.map(({ line, cells }) => {
    const text = cells[column]?.trim();
    if (!text) throw new Refusal('importing.missingLabel', { file, line, column: column + 1 });
    return labelText(text);
  });
}
