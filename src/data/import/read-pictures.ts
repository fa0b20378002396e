import { Refusal, type Message } from '../../locales/message';
import type { Dataset, ImageShape } from '../dataset';
import { readJpeg } from '../formats/jpeg';
import { readPgm } from '../formats/pgm';
import { readPng } from '../formats/png';
import { checkTableSize, LIMITS } from '../limits';
import { groupsOfPaths, reducedFrame } from './films';
import type { KnownFile, PictureKind } from './identify';
import { indexLabels, naturalOrder } from './labels';
import { PREVIEW_ROWS, type Choices, type InputFile, type Reading } from './reading';
import { resize } from './resize';

type PictureFile = KnownFile<PictureKind>;

const DECODERS = { png: readPng, jpeg: readJpeg, pgm: readPgm };
const decode = ({ kind, bytes, path }: PictureFile) => DECODERS[kind](bytes, path);

const SHAPE_SAMPLES = 9;
/** The longer side of pictures too large to keep as they are. */
const REDUCED_SIDE = 64;
const TRAINING_FOLDER = /^train(ing)?([ _-]?set)?$/i;
const TEST_FOLDER = /^test(ing)?([ _-]?set)?$/i;

/** The commonest shape among a few pictures spread over the set, reduced if it would exceed the limits. */
async function guessShape(files: PictureFile[], films: boolean): Promise<ImageShape> {
  const shapes: ImageShape[] = [];
  for (let index = 0; index < files.length; index += Math.ceil(files.length / SHAPE_SAMPLES)) {
    const { height, width } = await decode(files[index]);
    shapes.push({ height, width });
    if (height * width > LIMITS.columns) break; // Photographs are slow to decode, and are reduced anyway.
  }
  const votes = (shape: ImageShape) => shapes.filter((other) => sameShape(shape, other)).length;
  const { height, width } = shapes.reduce((best, shape) => (votes(shape) > votes(best) ? shape : best));
  if (height * width <= Math.min(LIMITS.columns, LIMITS.values / files.length)) return { height, width };
  if (films) return reducedFrame({ height, width }, files.length);
  const reduce = (side: number) => Math.ceil((side * REDUCED_SIDE) / Math.max(height, width, REDUCED_SIDE));
  return { height: reduce(height), width: reduce(width) };
}

const sameShape = (a: ImageShape, b: ImageShape) => a.height === b.height && a.width === b.width;
const foldersOf = ({ path }: InputFile) => path.split('/').slice(0, -1);

/** Each picture's class: the first folder in which the paths differ, those of the training and test parts aside. */
export function classesOf(files: InputFile[]): string[] | undefined {
  const paths = files.map((file) =>
    foldersOf(file).filter((folder) => !TRAINING_FOLDER.test(folder) && !TEST_FOLDER.test(folder)),
  );
  const deepest = paths.reduce((longest, path) => (path.length > longest.length ? path : longest));
  const level = deepest.findIndex((folder, depth) => paths.some((path) => path[depth] !== folder));
  if (level < 0) return undefined;
  const loose = paths.findIndex((path) => path.length <= level);
  if (loose >= 0) throw new Refusal('importing.outsideClassFolders', { file: files[loose].path });
  return paths.map((path) => path[level]);
}

/** Pictures, loose or in class folders, as grey rows of one shape. Beside train/, a folder test/ is the test part. */
export async function readPictures(unsorted: PictureFile[], name: string, choices: Choices): Promise<Reading> {
  const sorted = unsorted.toSorted((a, b) => naturalOrder(a.path, b.path));
  const isIn = (file: PictureFile, pattern: RegExp) => foldersOf(file).some((folder) => pattern.test(folder));
  const isTraining = (file: PictureFile) => isIn(file, TRAINING_FOLDER) || !isIn(file, TEST_FOLDER);
  const training = sorted.some((file) => isIn(file, TRAINING_FOLDER)) ? sorted.filter(isTraining) : sorted;
  const files = training === sorted ? sorted : training.concat(sorted.filter((file) => !isTraining(file)));
  const classes = choices.labels === undefined ? classesOf(files) : undefined;
  const indexed = classes && indexLabels(classes, name);

  const groups = groupsOfPaths(
    files.map(({ path }) => path),
    classes,
  );
  const image = choices.image || (await guessShape(files, groups !== undefined));
  const columns = image.height * image.width;
  checkTableSize(name, files.length, columns);
  const values = new Uint8Array(files.length * columns);
  let resized = 0;
  for (const [row, file] of files.entries()) {
    const picture = await decode(file);
    const fits = sameShape(picture, image);
    values.set(fits ? picture.pixels : resize(picture, image), row * columns);
    if (!fits) resized++;
  }

  const part = (start: number, end: number) => ({
    rows: end - start,
    values: values.slice(start * columns, end * columns),
    ...(indexed && { labels: indexed.labels.slice(start, end) }),
    ...(groups && { groups: groups.slice(start, end) }),
  });
  const dataset: Dataset = { ...part(0, training.length), columns, ...(choices.image !== false && { image }) };
  const notes: Message[] = [];
  if (indexed) dataset.classNames = indexed.classNames;
  if (groups) dataset.frame = image;
  if (files.length > training.length) {
    dataset.test = part(training.length, files.length);
    notes.push({ key: 'importing.testFrom', values: { name: 'test/' } });
  }
  if (resized > 0) notes.push({ key: 'importing.resized', values: { resized, ...image } });
  const firstPaths = training.slice(0, PREVIEW_ROWS).map(({ path }) => path);
  return { dataset, notes, preview: { kind: 'pictures', firstPaths, resized } };
}
