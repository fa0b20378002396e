import { Refusal } from '../../locales/message';
import { tidy } from '../formats/cells';
import { LIMITS } from '../limits';

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Numbers by value, and names as people sort them: s2 before s10. */
export const naturalOrder = (a: string, b: string) => Number(a) - Number(b) || byName(a, b);

/** Class names in natural order, and each row's index into them. */
export function indexLabels(names: string[], file: string): { classNames: string[]; labels: Int32Array } {
  const distinct = new Set(names);
  if (distinct.size > LIMITS.classes) {
    throw new Refusal('importing.tooManyClasses', { file, classes: distinct.size, limit: LIMITS.classes });
  }
  const classNames = [...distinct].sort(naturalOrder);
  const indices = new Map(classNames.map((name, index) => [name, index]));
  return { classNames, labels: Int32Array.from(names, (name) => indices.get(name)!) };
}

/** Where the 1 of a one-hot row is, or -1 if the row is not one-hot. */
export function hotIndex(row: ArrayLike<number>): number {
  let hot = -1;
  for (let index = 0; index < row.length; index++) {
    if (row[index] === 1 && hot < 0) hot = index;
    else if (row[index] !== 0) return -1;
  }
  return hot;
}

export function checkLabelCount(file: string, labels: number, rows: number): void {
  if (labels !== rows) throw new Refusal('importing.labelCount', { file, labels, rows });
}

export const isLabelName = (name: string) =>
  /^(y|(class[ _]?)?labels?|class(es)?([ _]?(name|id))?|targets?|category|species|digit|outcome|dx|diagnosis|fault([ _]?(type|number))?|标签|类别|分类|类|种类|诊断|故障类型)$/i.test(
    name,
  );

/** 1, 1.0 and 1.000e+00 are one class. */
export function labelText(cell: string): string {
  const text = tidy(cell);
  return /^[+-]?\d+[.,]\d+(e[+-]?\d+)?$/i.test(text) ? String(Number(text.replace(',', '.'))) : text;
}

/** Names that differ only in case or a final stop. They stay apart, since AA and Aa may be meant. */
export function lookAlikes(classNames: string[]): string[] {
  const keys = classNames.map((name) => name.toLowerCase().replace(/[.。]$/, ''));
  return classNames.filter(
    (_, index) => keys[index].length > 1 && keys.indexOf(keys[index]) !== keys.lastIndexOf(keys[index]),
  );
}
