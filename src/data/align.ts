import { Refusal } from '../locales/message';
import type { Dataset } from './dataset';

export type Layout = Pick<Dataset, 'columns' | 'image' | 'columnNames' | 'classNames'>;

function reorderColumns({ values, columns }: Dataset, sources: number[]): Dataset['values'] {
  if (sources.every((source, column) => source === column)) return values;
  return values.map((_, at) => values[at - (at % columns) + sources[at % columns]]);
}

/** A second data set, with its columns in the order and its classes under the numbers that a model knows. */
export function alignTo(layout: Layout, data: Dataset): Dataset {
  if (data.columns !== layout.columns)
    throw new Refusal('run.wrongColumns', { found: data.columns, expected: layout.columns });
  const aligned = { ...data };
  const { columnNames: names, classNames: classes } = data;
  if (names && layout.columnNames && new Set(layout.columnNames).size === layout.columns) {
    const places = new Map(names.map((name, column) => [name, column]));
    const missing = layout.columnNames.find((name) => !places.has(name));
    if (missing !== undefined) throw new Refusal('run.missingColumn', { name: missing });
    aligned.values = reorderColumns(
      data,
      layout.columnNames.map((name) => places.get(name)!),
    );
    aligned.columnNames = layout.columnNames;
  }
  if (classes && layout.classNames) {
    const known = [...new Set([...layout.classNames, ...classes])];
    const numbers = classes.map((name) => known.indexOf(name));
    aligned.labels = data.labels?.map((label) => numbers[label]);
    aligned.classNames = known;
  }
  // A classifier has a unit for each class, whether or not this data is labelled.
  aligned.classNames ??= layout.classNames;
  if (data.test) aligned.test = alignTo(layout, { ...data, ...data.test, test: undefined });
  return aligned;
}
