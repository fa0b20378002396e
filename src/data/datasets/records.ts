// The files written by scripts/cut-records.ts.

import type { Dataset } from '../dataset';
import { readNpz } from '../formats/npz';
import { indexLabels } from '../import/labels';

export function readSpeeches(bytes: Uint8Array, name: string): Dataset {
  const { x, decades, words } = readNpz(bytes, name);
  const [rows, columns] = x.shape;
  return {
    rows,
    columns,
    values: x.values as Uint8Array,
    columnNames: new TextDecoder().decode(words.values).split(' '),
    ...indexLabels(Array.from(decades.values, String), name),
  };
}

/** A day a row, in order: the date, the measurements, and the kind of weather. */
export function readWeather(bytes: Uint8Array, name: string): Dataset {
  const lines = new TextDecoder().decode(bytes).trim().split(/\r?\n/);
  const [header, ...days] = lines.map((line) => line.split(','));
  return {
    rows: days.length,
    columns: header.length - 2,
    values: new Float32Array(days.flatMap((day) => day.slice(1, -1).map(Number))),
    columnNames: header.slice(1, -1),
    ...indexLabels(
      days.map((day) => day.at(-1)!),
      name,
    ),
  };
}
