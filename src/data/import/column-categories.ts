import { kindOfCell } from '../formats/cells';
import { indexLabels, labelText } from './labels';
import type { ScannedTable } from './table-scan';

/** Words that take more values than this are names or prose more often than categories. */
const FEW_CATEGORIES = 50;
const MOST_DISTINCT_SHARE = 0.75;

/** "None" is the name of a class more often than the lack of one. */
export const isNoWord = (text: string) => kindOfCell(text) === 'missing' && !/^(none|无)$/i.test(text);

/** Whether cells are a few words that recur. Dates are not, nor a mark of the part that a row is in. */
export function areCategories(cells: string[]): boolean {
  const words = cells.filter((text) => !isNoWord(text));
  const distinct = [...new Set(words)];
  if (distinct.length < 2 || distinct.length > Math.min(FEW_CATEGORIES, MOST_DISTINCT_SHARE * words.length))
    return false;
  const isPart = (text: string) => /^(train|test|val)(ing|id|idation)?$/i.test(text);
  const isDate = (text: string) => /^\d+([-/.])\d+\1\d|^\d+:\d|^\d{4}-\d\d$/.test(text);
  return !distinct.some(isDate) && !distinct.every(isPart);
}

/** A column's categories in natural order, and each row's index into them: NaN where it has none. */
export function categoriesOf({ columns }: ScannedTable, column: number, missing: string[], file: string) {
  const cells = columns[column].texts!.map((text) =>
    isNoWord(text) || missing.includes(text) ? undefined : labelText(text),
  );
  const { classNames: names } = indexLabels(
    cells.filter((text) => text !== undefined),
    file,
  );
  const indices = new Map(names.map((name, index) => [name, index]));
  return { names, indices: Float32Array.from(cells, (text) => indices.get(text!) ?? NaN) };
}
