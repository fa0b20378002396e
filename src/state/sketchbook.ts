// The set that is being drawn. It outlasts the editor's dialog.

import { createStore } from 'zustand/vanilla';
import type { Dataset } from '../data/dataset';
import { picturesOf } from '../data/datasets/pictures';
import { nameOfOwn } from '../data/own';
import { loadOwnData } from '../worker/own-data';

export interface Drawing {
  values: Float32Array;
  label: string;
}

interface Sketchbook {
  name: string;
  side: number;
  drawings: Drawing[];
}

export const BLANK: Sketchbook = { name: '', side: 7, drawings: [] };

export const sketchbook = createStore<Sketchbook>(() => BLANK);

export async function reopenDrawings(id: string): Promise<void> {
  const { rows, columns, values, image, labels, classNames } = await loadOwnData(id);
  const drawings = Array.from({ length: rows }, (_, row) => ({
    values: new Float32Array(values.subarray(row * columns, (row + 1) * columns)),
    label: labels ? classNames![labels[row]] : '',
  }));
  sketchbook.setState({ name: nameOfOwn(id), side: image!.width, drawings });
}

const HIDDEN = { fewest: 8, most: 64 };
const LARGEST_BATCH = 20;

/** So few pictures are all trained on. If any has a class, those without one make a class named `unlabelled`. */
export function drawnData({ side, drawings }: Sketchbook, unlabelled: string): Dataset {
  const labelled = drawings.some(({ label }) => label !== '');
  const pictures = drawings.map(({ values, label }) => ({
    pixel: (y: number, x: number) => values[y * side + x],
    label: labelled ? label || unlabelled : undefined,
  }));
  const hidden = Math.min(Math.max(2 * drawings.length, HIDDEN.fewest), HIDDEN.most);
  const suggested = { hidden, k: 5, batch: Math.min(drawings.length, LARGEST_BATCH), rate: 0.1 };
  return { ...picturesOf({ height: side, width: side }, pictures), complete: true, suggested };
}
