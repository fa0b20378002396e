import { FEW_GROUPS } from '../split';
import { isIdName } from './column-names';
import type { Verdict } from './column-roles';
import type { ScannedTable } from './table-scan';

const namesPeople = (name: string) => /subject|patient|participant|被试|受试者|患者/i.test(name);

/** An id that recurs, such as a subject's, and each row's group under it. A row without one is a group alone. */
export function findGroups({ columns, lines }: ScannedTable, verdicts: Verdict[]) {
  const ids = [...columns.keys()]
    .filter((column) => isIdName(columns[column].name) && ['id', 'text'].includes(verdicts[column].why))
    .sort((a, b) => Number(namesPeople(columns[b].name)) - Number(namesPeople(columns[a].name)));
  const recurring = ids.flatMap((column) => {
    const numbers = new Map<string | number, number>();
    const groups = Int32Array.from(columns[column].texts!, (text, row) => {
      const key = text || row;
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      return numbers.get(key)!;
    });
    return numbers.size > 1 && numbers.size < lines.length ? { column, groups, count: numbers.size } : [];
  });
  // An id with few values, such as a site's, gives way to one with more, unless it is the people's.
  return (
    recurring.find(({ column, count }) => count >= FEW_GROUPS || namesPeople(columns[column].name)) ?? recurring[0]
  );
}
