// The set that is being drawn. It outlasts the editor and a reload, and is stored as data before another takes its place.

import { z } from 'zod';
import type { Dataset } from '../data/dataset';
import { picturesOf } from '../data/datasets/pictures';
import { nameOfOwn } from '../data/own';
import { i18n } from '../locales/i18n';
import { loadOwnData } from '../worker/own-data';
import { addOwnData, kept } from './kept';
import { pixels } from './pads';
import { rememberedStore } from './remembered';

const Sketchbook = z.object({
  name: z.string().default(''),
  side: z.int().positive().default(7),
  drawings: z.array(z.object({ values: pixels, label: z.string() })).default([]),
  /** Since it was last stored as data. */
  changed: z.boolean().default(false),
  /** The drawn set that was on show when this one was begun, opened or trained on. */
  beside: z.string().optional(),
});
type Sketchbook = z.infer<typeof Sketchbook>;

export const sketchbook = rememberedStore('sketchbook', Sketchbook);

/** The picture on the editor's pad. It is stored apart, as it changes at every move of the pen. */
export const draft = rememberedStore(
  'draft',
  z.object({ values: pixels.optional(), label: z.string().default(''), replaces: z.int().optional() }),
);

export const isInked = (values?: Float32Array): values is Float32Array => values?.some((value) => value > 0) ?? false;

/** Also leaves the pad blank. */
export function changeBook(change: Partial<Sketchbook>): void {
  sketchbook.setState({ changed: true, ...change });
  draft.setState({ values: undefined, replaces: undefined });
}

export function addDraft(): void {
  const { drawings } = sketchbook.getState();
  const { values, label, replaces = drawings.length } = draft.getState();
  if (!isInked(values)) return;
  const drawing = { values, label: label.trim() };
  const same = drawings[replaces]?.values === values && drawings[replaces].label === drawing.label;
  changeBook(same ? sketchbook.getState() : { drawings: drawings.toSpliced(replaces, 1, drawing) });
}

export function putOnPad(index: number): void {
  addDraft();
  draft.setState({ ...sketchbook.getState().drawings[index], replaces: index });
}

/** Makes the drawings one of the user's sets, and gives its id. */
export async function storeDrawings(): Promise<string> {
  addDraft();
  const book = sketchbook.getState();
  const id = await addOwnData(book.name.trim() || i18n.t('sketchbook.defaultName'), drawnData(book), true);
  if (sketchbook.getState() === book) sketchbook.setState({ changed: false });
  return id;
}

async function drawingsOf(id: string): Promise<Pick<Sketchbook, 'name' | 'side' | 'drawings'>> {
  const { rows, columns, values, image, labels, classNames } = await loadOwnData(id);
  const drawings = Array.from({ length: rows }, (_, row) => ({
    values: new Float32Array(values.subarray(row * columns, (row + 1) * columns)),
    label: labels ? classNames![labels[row]] : '',
  }));
  return { name: nameOfOwn(id), side: image!.width, drawings };
}

/** Opens a drawn set, or a blank one. Gives the id under which the work that was open has been stored, if there was any. */
export async function turnTo(id?: string): Promise<string | undefined> {
  const next = id === undefined ? { name: '', drawings: [] } : await drawingsOf(id);
  addDraft();
  const { changed, drawings } = sketchbook.getState();
  const stored = changed && drawings.length > 0 ? await storeDrawings() : undefined;
  changeBook({ ...next, changed: false });
  return stored;
}

/** `turnTo` the set on show if that was drawn, unless there is work that was begun beside it. */
export async function followData(id: string): Promise<string | undefined> {
  if (!kept.getState().data.some((entry) => entry.id === id && entry.drawn)) return;
  const { beside, changed } = sketchbook.getState();
  if (beside === id && (changed || isInked(draft.getState().values))) return;
  const stored = await turnTo(id);
  sketchbook.setState({ beside: id });
  return stored;
}

const HIDDEN = { fewest: 8, most: 64 };
const LARGEST_BATCH = 20;

/** So few pictures are all trained on. If any has a class, those without one make a class of their own. */
function drawnData({ side, drawings }: Sketchbook): Dataset {
  const labelled = drawings.some(({ label }) => label !== '');
  const pictures = drawings.map(({ values, label }) => ({
    pixel: (y: number, x: number) => values[y * side + x],
    label: labelled ? label || i18n.t('sketchbook.unlabelled') : undefined,
  }));
  const hidden = Math.min(Math.max(2 * drawings.length, HIDDEN.fewest), HIDDEN.most);
  const suggested = { hidden, k: 5, batch: Math.min(drawings.length, LARGEST_BATCH), rate: 0.1 };
  return { ...picturesOf({ height: side, width: side }, pictures), complete: true, suggested };
}
