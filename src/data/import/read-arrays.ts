import { Refusal, type Message } from '../../locales/message';
import type { Dataset } from '../dataset';
import { withoutColour } from '../formats/grey';
import { formatShape, sizeOf, type NdArray } from '../formats/nd-array';
import { checkTableSize } from '../limits';
import { frameOfArray } from './films';
import { checkLabelCount, hotIndex, indexLabels } from './labels';
import { listNames, type Choices, type Reading } from './reading';
import { narrow } from './values';

export interface NamedArray {
  name: string;
  /** How a message refers to it. */
  place: string;
  read(): NdArray;
}

type Entry = NamedArray & { array?: NdArray };

const hasWord = (words: string) => {
  const pattern = new RegExp(`(^|[^a-z])(${words})([^a-z]|$)`, 'i');
  return ({ name }: NamedArray) => pattern.test(name.split('/').at(-1)!);
};
const isFeatures = hasWord('x|x(train|test)|(train|test)x|images?|data|features?');
const isLabels = hasWord('y|y(train|test)|(train|test)y|labels?|targets?|class(es)?');
const isTest = hasWord('[xy]?test[xy]?|t10k');
const isValidation = hasWord('val|valid|validation');

/** An array that cannot be read matters only if it is needed, and then is read again for its refusal. */
function tryReading(named: NamedArray): Entry {
  try {
    return { ...named, array: named.read() };
  } catch (error) {
    if (error instanceof Refusal) return named;
    throw error;
  }
}

const contentOf = (entry: Entry) => entry.array ?? entry.read();

/** A label for each row, from a vector of numbers or strings or from a one-hot matrix. */
export function labelsOfArray({ shape, values, texts }: NdArray, file: string): string[] {
  const isVector = shape.filter((length) => length !== 1).length <= 1;
  if (!isVector && (shape.length !== 2 || texts)) {
    throw new Refusal('importing.labelShape', { file, shape: formatShape(shape) });
  }
  const rows = isVector ? values.length : shape[0];
  checkTableSize(file, rows, 1);
  return Array.from({ length: rows }, (_, row) => {
    if (texts) return texts[values[row]];
    const label = isVector ? values[row] : hotIndex(values.subarray(row * shape[1], (row + 1) * shape[1]));
    if (isVector ? Number.isInteger(label) : label >= 0) return String(label);
    throw new Refusal(isVector ? 'importing.labelNotWhole' : 'importing.notOneHot', { file, row: row + 1 });
  });
}

/** The first axis counts the examples. Two further axes are a picture's; more, but for colour, are laid end to end. */
function featuresOf(entry: Entry, notes: Message[], { image: wanted }: Choices): Dataset {
  const file = entry.place;
  const grey = wanted === false ? undefined : withoutColour(contentOf(entry));
  if (grey) notes.push({ key: 'importing.madeGrey', values: { file } });
  const { shape, values, texts } = grey ?? contentOf(entry);
  if (texts) throw new Refusal('importing.textArray', { file });
  if (shape.length === 0 || values.length === 0) {
    throw new Refusal('importing.noExamples', { file, shape: formatShape(shape) });
  }
  if (values.every(Number.isNaN)) throw new Refusal('importing.allMissing', { file });
  const [rows, columns] = [shape[0], sizeOf(shape.slice(1))];
  const frame = frameOfArray(shape);
  if (frame) checkTableSize(file, rows * shape[1], frame.height * frame.width);
  else checkTableSize(file, rows, columns);
  const axes = shape.slice(1).filter((length) => length > 1);
  if (axes.length > 2 && !frame)
    notes.push({ key: 'importing.flattened', values: { file, shape: formatShape(shape), columns } });
  const image = axes.length === 2 ? { image: { height: axes[0], width: axes[1] } } : {};
  return { rows, columns, values: narrow(values, columns, file), ...image, ...(frame && { frame }) };
}

function guessFeatures(entries: Entry[]): Entry {
  // Features are both many and wide; labels and ids are only many.
  const weight = ({ array }: Entry) => (array && !array.texts ? array.values.length * sizeOf(array.shape.slice(1)) : 0);
  const bySize = entries.toSorted((a, b) => weight(b) - weight(a));
  const training = bySize.filter((entry) => !isTest(entry) && !isLabels(entry));
  return entries.find(({ name }) => /^x$/i.test(name)) ?? training.find(isFeatures) ?? training[0] ?? bySize[0];
}

/** An array named as labels are, or else the only vector of whole numbers or strings with an item for each row. */
function guessLabels(others: Entry[], features: Entry, rows: number): Entry | undefined {
  const samePart = others.filter((entry) => [isTest, isValidation].every((isIn) => isIn(entry) === isIn(features)));
  const fitting = samePart.filter(({ array }) => array?.shape[0] === rows);
  const vectors = fitting.filter(
    ({ array }) =>
      array?.values.length === rows && array.values.every(Number.isInteger) && new Set(array.values).size < rows,
  );
  const named = samePart.find(({ name }) => /^y$/i.test(name)) ?? fitting.find(isLabels) ?? samePart.find(isLabels);
  return named ?? (vectors.length === 1 ? vectors[0] : undefined);
}

/** The arrays of an .npz, or of several .npy or IDX files, as one data set. */
export function readArrays(arrays: NamedArray[], file: string, choices: Choices): Reading {
  if (arrays.length === 0) throw new Refusal('importing.nothingToRead', { file });
  const entries = arrays.map(tryReading);
  const names = (list: Entry[]) => listNames(list.map(({ name }) => name));
  const find = (name: string) => {
    const entry = entries.find((candidate) => candidate.name === name);
    if (!entry) throw new Refusal('importing.noSuchName', { file, name, names: names(entries) });
    return entry;
  };
  const notes: Message[] = [];
  const features = choices.array === undefined ? guessFeatures(entries) : find(choices.array);
  const dataset = featuresOf(features, notes, choices);
  const others = entries.filter((entry) => entry !== features);
  let labels: Entry | undefined;
  if (choices.labels === undefined) labels = guessLabels(others, features, dataset.rows);
  else if (choices.labels !== 'none') labels = find(choices.labels);

  const testPart = isTest(features) ? [] : others.filter(isTest);
  const testFeatures = testPart.find((entry) => isFeatures(entry) && !isLabels(entry));
  const testLabels = labels && testFeatures && testPart.find(isLabels);
  if (testFeatures) {
    const { rows, columns, values } = featuresOf(testFeatures, [], choices);
    if (columns !== dataset.columns) {
      throw new Refusal('importing.testColumns', { file: testFeatures.place, columns, expected: dataset.columns });
    }
    dataset.test = { rows, values };
  }
  if (labels) {
    const labelsFor = (entry: Entry, rows: number) => {
      const found = labelsOfArray(contentOf(entry), entry.place);
      checkLabelCount(entry.place, found.length, rows);
      return found;
    };
    const tested = testLabels && dataset.test ? labelsFor(testLabels, dataset.test.rows) : [];
    const indexed = indexLabels(labelsFor(labels, dataset.rows).concat(tested), labels.place);
    dataset.classNames = indexed.classNames;
    dataset.labels = indexed.labels.slice(0, dataset.rows);
    if (testLabels && dataset.test) dataset.test.labels = indexed.labels.slice(dataset.rows);
  }

  const unused = others.filter((entry) => ![labels, testFeatures, testLabels].includes(entry));
  if (others.length > 0) notes.push({ key: 'importing.featuresFrom', values: { name: names([features]) } });
  if (labels) notes.push({ key: 'importing.labelsFrom', values: { names: names([labels]) } });
  if (testFeatures) notes.push({ key: 'importing.testFrom', values: { name: names([testFeatures]) } });
  if (unused.length > 0) notes.push({ key: 'importing.unusedArrays', values: { names: names(unused) } });
  const shapes = entries.map(({ name, array }) => ({ name, shape: array?.shape }));
  return { dataset, notes, preview: { kind: 'arrays', arrays: shapes, array: features.name, labels: labels?.name } };
}
