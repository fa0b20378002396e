import { Refusal } from '../../locales/message';
import { readIdx } from '../formats/idx';
import { readNpy } from '../formats/npy';
import { openNpz } from '../formats/npz';
import { isSparse, readSparse } from '../formats/sparse';
import { arrange } from './arrange';
import { splitBits } from './bit-columns';
import { unrollFilms } from './films';
import { identify, isPicture, type KnownFile } from './identify';
import { labelsOfTable } from './label-file';
import { checkLabelCount, indexLabels, lookAlikes } from './labels';
import { labelsOfArray, readArrays, type NamedArray } from './read-arrays';
import { readPictures } from './read-pictures';
import { readRatings } from './read-ratings';
import { readTable } from './read-table';
import { proseAmong, readTexts } from './read-texts';
import { listNames, type Choices, type InputFile, type Reading, type Sketch } from './reading';
import { sketchTable } from './sketch';
import { openTable } from './table-source';

export type { Choices, InputFile, Reading } from './reading';

const fileName = (path: string) => path.slice(path.lastIndexOf('/') + 1);
const isTable = ({ kind }: KnownFile) => kind === 'text' || kind === 'xlsx';

function findFile(files: KnownFile[], name: string | undefined): KnownFile | undefined {
  return files.find(({ path }) => path === name) ?? files.find(({ path }) => name && path.endsWith(`/${name}`));
}

function arraysIn({ path, bytes, kind }: KnownFile): NamedArray[] {
  if (kind === 'npz') {
    const arrays = openNpz(bytes, path);
    if (isSparse(arrays))
      return [{ name: fileName(path).replace(/\.npz$/, ''), place: path, read: () => readSparse(arrays, path) }];
    return [...arrays].map(([name, read]) => ({ name, place: `${path} (${name})`, read }));
  }
  // Without its extension, a zipped x.npy has the name it has in an .npz.
  const name = fileName(path).replace(/\.npy$/, '');
  return [{ name, place: path, read: () => (kind === 'npy' ? readNpy : readIdx)(bytes, path) }];
}

async function readLabelFile(file: KnownFile, rows: number): Promise<string[]> {
  if (isTable(file)) return labelsOfTable(await openTable(file, {}), rows);
  const arrays = isPicture(file) ? [] : arraysIn(file);
  const array = arrays.length === 1 ? arrays[0] : arrays.find(({ name }) => name === 'y');
  if (!array) throw new Refusal('importing.noLabelsIn', { file: file.path });
  return labelsOfArray(array.read(), array.place);
}

/** The files that make the data set: all the pictures, all the loose arrays, or one table or .npz. */
function pickFiles(files: KnownFile[], name: string): KnownFile[] {
  const pictures = files.filter(isPicture);
  if (pictures.length > files.length / 2) return pictures;
  const others = files.filter((file) => !isPicture(file));
  const arrays = others.filter(({ kind }) => kind === 'npy' || kind === 'idx');
  const folders = new Set(arrays.map(({ path }) => path.slice(0, path.lastIndexOf('/') + 1)));
  if (folders.size === 1 && !others.some(({ kind }) => kind === 'npz')) return arrays;
  if (others.length === 1) return others;
  throw new Refusal('importing.severalFiles', {
    file: name,
    names: listNames(others.map(({ path }) => fileName(path))),
  });
}

async function readFeatures(files: KnownFile[], name: string, choices: Choices, sketch?: Sketch): Promise<Reading> {
  if (proseAmong(files, choices)) return readTexts(files, name, choices);
  if (isTable(files[0])) {
    const written = await openTable(files[0], choices);
    const source = (choices.bits !== false && splitBits(written)) || written;
    if (sketch) sketch.preview = sketchTable(source, choices);
    if (choices.transpose && choices.labelColumns?.length) throw new Refusal('importing.transposedLabels');
    return readRatings(source, choices) ?? arrange(readTable(source, choices), name, choices);
  }
  if ([choices.labelColumns, choices.categoryColumns, choices.ignoredColumns].some((columns) => columns?.length)) {
    throw new Refusal('importing.notTable', { file: name });
  }
  if (files.every(isPicture)) {
    if (sketch) sketch.preview = { kind: 'pictures', firstPaths: [], resized: 0 };
    return readPictures(files, name, choices);
  }
  const arrays = files.flatMap(arraysIn);
  if (sketch) sketch.preview = { kind: 'arrays', arrays: arrays.map(({ name }) => ({ name })) };
  const labels = choices.transpose ? (choices.labels ?? 'none') : choices.labels;
  return arrange(readArrays(arrays, name, { ...choices, labels }), name, choices);
}

export const nameOf = (files: { path: string }[]) =>
  listNames([...new Set(files.map(({ path }) => path.split('/')[0]))]);

/** Reads what the user brought as one data set, or throws a `Refusal` that says why not. Fills in `sketch` either way. */
export async function readFiles(files: InputFile[], choices: Choices = {}, sketch?: Sketch): Promise<Reading> {
  const name = nameOf(files);
  const { known, foreign } = identify(files, name, choices.encoding);
  if (sketch) sketch.files = known.filter((file) => !isPicture(file)).map(({ path }) => path);
  const unreadLabels = foreign.find(({ path }) => path === choices.labels);
  if (unreadLabels) throw unreadLabels.refusal;
  const labelFile = findFile(known, choices.labels);
  const candidates = known.filter((file) => file !== labelFile);
  if (candidates.length === 0) throw foreign[0]?.refusal ?? new Refusal('importing.nothingToRead', { file: name });

  const chosenFile = findFile(candidates, choices.array);
  const used = chosenFile ? [chosenFile] : (proseAmong(candidates, choices) ?? pickFiles(candidates, name));
  const place = used.length === 1 ? used[0].path : name;
  const labels = labelFile ? 'none' : choices.labels;
  if (labels !== undefined && labels !== 'none' && (isTable(used[0]) || isPicture(used[0]))) {
    throw new Refusal('importing.notFound', { file: labels });
  }
  const array = chosenFile ? undefined : choices.array;
  const reading = await readFeatures(used, place, { ...choices, labels, array }, sketch);

  const { dataset, notes } = reading;
  if (labelFile) {
    const texts = await readLabelFile(labelFile, dataset.rows);
    checkLabelCount(labelFile.path, texts.length, dataset.rows);
    Object.assign(dataset, indexLabels(texts, labelFile.path));
    notes.push({ key: 'importing.labelsFrom', values: { names: labelFile.path } });
  }
  const alike = lookAlikes(dataset.classNames ?? []);
  if (alike.length > 0) notes.push({ key: 'importing.classesAlike', values: { names: listNames(alike) } });
  const isUsed = new Set(used);
  const unused = [...candidates.filter((file) => !isUsed.has(file)), ...foreign].map(({ path }) => fileName(path));
  if (unused.length > 0)
    notes.push({ key: 'importing.unusedFiles', values: { files: unused.length, names: listNames(unused) } });
  return { ...reading, dataset: unrollFilms(dataset) };
}
