import { Refusal, type Message } from '../../locales/message';
import { countWords, cutPassages, decadeOf, PASSAGE, wordsIn } from '../formats/bag-of-words';
import { textChunks } from '../formats/delimited';
import { checkTableSize, megabytes } from '../limits';
import { classesOf, placeFiles } from './folders';
import type { KnownFile } from './identify';
import { indexLabels, naturalOrder } from './labels';
import type { Choices, Reading } from './reading';

const MOST_MEGABYTES = 32;
const SAMPLE_BYTES = 4096;
/** Of all the characters that are not white space. A table of numbers with names for its columns has far fewer. */
const LEAST_LETTERS = 0.7;

function looksLikeProse({ path, bytes, kind }: KnownFile): boolean {
  if (kind !== 'text' || !/\.txt(\.gz)?$/i.test(path)) return false;
  const sample = new TextDecoder().decode(bytes.subarray(0, SAMPLE_BYTES)).replace(/\s/g, '');
  return sample.replace(/[^\p{L}\p{M}]/gu, '').length > LEAST_LETTERS * sample.length;
}

/** The .txt files, if most of the files are prose. Naming a delimiter makes a table of any of them. */
export function proseAmong(files: KnownFile[], { delimiter }: Choices): KnownFile[] | undefined {
  const prose = delimiter ? [] : files.filter(looksLikeProse);
  return prose.length > files.length / 2 ? prose : undefined;
}

/** Text files, loose or in class folders, as the word counts of their passages. */
export function readTexts(unsorted: KnownFile[], name: string, choices: Choices): Reading {
  if (megabytes(unsorted.reduce((total, { bytes }) => total + bytes.length, 0)) > MOST_MEGABYTES) {
    throw new Refusal('readingTexts.tooLarge', { file: name, limit: MOST_MEGABYTES });
  }
  const files = unsorted.toSorted((a, b) => naturalOrder(a.path, b.path));
  const texts = files.map(({ bytes, path }) => wordsIn([...textChunks(bytes, path)].join('')));
  const { vocabulary, passages } = cutPassages(texts);
  const [rows, columns] = [passages.length, vocabulary.length];
  if (rows < 2) throw new Refusal('readingTexts.tooShort', { file: name, length: PASSAGE });
  checkTableSize(name, rows, columns);

  const notes: Message[] = [
    { key: 'readingTexts.passages', values: { files: files.length, passages: rows, length: PASSAGE, words: columns } },
  ];
  let classes = choices.labels === undefined ? classesOf(placeFiles(files)) : undefined;
  const decades = files.flatMap(({ path }) => decadeOf(path.split('/').at(-1)!) ?? []);
  if (!classes && choices.labels === undefined && decades.length === files.length) {
    classes = decades;
    notes.push({ key: 'readingTexts.decades' });
  }
  const labels = classes && passages.map(({ text }) => classes[text]);
  return {
    dataset: {
      rows,
      columns,
      values: countWords(passages, columns),
      columnNames: vocabulary,
      ...(labels && indexLabels(labels, name)),
    },
    origins: [{ name: 'file', cells: passages.map(({ text }) => files[text].path) }],
    notes,
    preview: { kind: 'arrays', arrays: [{ name, shape: [rows, columns] }], array: name },
  };
}
