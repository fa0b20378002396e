import type { Message } from '../../locales/message';
import type { Dataset, ImageShape, Origin } from '../dataset';
import type { DecimalMark } from '../formats/cells';
import type { Delimiter } from '../formats/delimited';

export interface InputFile {
  /** With `/` between folders. */
  path: string;
  bytes: Uint8Array;
}

/**
 * The user's corrections, as plain JSON; whatever is left out is guessed.
 * A column is given by its name, its number from 1 (`#3` where a name could be `3`), a range such as `28-34`,
 * `first` or `last`.
 */
export interface Choices {
  /** The array, or among several tables the file, that holds the features. */
  array?: string;
  /** The name of an array, the path of one of the files, or `none`. */
  labels?: string;
  /** Of text, and of the names in a zip: any label that `TextDecoder` takes. By default UTF-8. */
  encoding?: string;
  sheet?: string;
  delimiter?: Delimiter;
  decimal?: DecimalMark;
  header?: boolean;
  /** One column, several one-hot columns, or none. */
  labelColumns?: string[];
  featureColumns?: string[];
  /** Each becomes a column of 0 and 1 for each of its values. */
  categoryColumns?: string[];
  ignoredColumns?: string[];
  /** The table has a line for each rating: user, item, rating. */
  ratings?: boolean;
  /** False keeps cells such as 0110 whole. */
  bits?: boolean;
  /** Further cell texts that mean "missing". */
  missing?: string[];
  /** Rows of a table that have no label are left out, not refused. */
  skipUnlabelled?: boolean;
  /** The file has an example in each column. */
  transpose?: boolean;
  /** The shape of a row, or the size that pictures are brought to; false if the rows are no pictures. */
  image?: ImageShape | false;
}

/** The height and the width, as in 28x28. */
export function parseImageShape(text: string): ImageShape | undefined {
  const [, height, width] = /^\s*([1-9]\d*)\s*[x×*]\s*([1-9]\d*)\s*$/i.exec(text) ?? [];
  return height ? { height: Number(height), width: Number(width) } : undefined;
}

export interface ColumnPreview {
  name: string;
  role: 'feature' | 'categories' | 'label' | 'ignored';
  why: Message;
  missing: number;
}

export interface TablePreview {
  kind: 'table';
  header: boolean;
  /** Absent where it is in doubt. */
  decimal?: DecimalMark;
  /** Of a text file. */
  delimiter?: Delimiter;
  /** Of a workbook. */
  sheet?: string;
  sheets?: string[];
  /** It was read as a line for each rating. */
  ratings?: boolean;
  /** Cells such as 0110 were split. */
  bits?: boolean;
  columns: ColumnPreview[];
  /** The first rows of data as they are written, a cell for each of `columns`. */
  firstRows: string[][];
}

export interface ArraysPreview {
  kind: 'arrays';
  /** An array that cannot be read has no shape. */
  arrays: { name: string; shape?: number[] }[];
  array?: string;
  labels?: string;
}

export interface PicturesPreview {
  kind: 'pictures';
  /** The paths of the first rows. */
  firstPaths: string[];
  resized: number;
}

export interface Reading {
  dataset: Dataset;
  /** Of the rows and then the test part's, where the files tell. */
  origins?: Origin[];
  /** Each guess made and each thing left out, for the user to see. */
  notes: Message[];
  preview: TablePreview | ArraysPreview | PicturesPreview;
}

/** The data, with the origins of each part's rows. */
export function withOrigins({ dataset, origins }: Reading): Dataset {
  const { rows, test } = dataset;
  const cut = (start: number, end?: number) =>
    origins?.map(({ name, cells }) => ({ name, cells: cells.slice(start, end) }));
  return { ...dataset, origins: cut(0, rows), ...(test && { test: { ...test, origins: cut(rows) } }) };
}

/** What is made out on the way, from which a reading that is refused can be corrected. */
export interface Sketch {
  /** The files besides pictures, any of which may hold the features or the labels. */
  files?: string[];
  preview?: Reading['preview'];
}

export const PREVIEW_ROWS = 8;

const EXCERPT_LENGTH = 40;
const LISTED_NAMES = 8;

/** A file's own text, made fit to quote: short, and free of the control codes that steer a terminal. */
export function excerpt(text: string): string {
  return text.slice(0, EXCERPT_LENGTH).replace(/\p{Cc}+/gu, ' ') + (text.length > EXCERPT_LENGTH ? '…' : '');
}

export function listNames(names: string[]): string {
  return names.slice(0, LISTED_NAMES).map(excerpt).join(', ') + (names.length > LISTED_NAMES ? ', …' : '');
}
