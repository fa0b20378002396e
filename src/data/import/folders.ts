// What the folders of pictures and texts say: which part each file is in, and which class.

import { Refusal } from '../../locales/message';
import type { InputFile } from './reading';

const named = (words: string) => new RegExp(`(^|[^a-z])(${words})(set|data)?([^a-z]|$)`, 'i');
const PARTS = {
  train: named('train(ing)?|训练集?'),
  test: named('test(ing)?|测试集?'),
  validation: named('val|valid|validation|dev|验证集?'),
};
type Part = keyof typeof PARTS;

const partOf = (folder = '') => (Object.keys(PARTS) as Part[]).find((part) => PARTS[part].test(folder));

export interface Placed extends InputFile {
  /** Its folders, those of the parts aside. */
  folders: string[];
  /** The folder that is its part, where the set comes in parts. */
  part?: string;
  heldOut: boolean;
}

/** A folder is a part only beside another, and not among classes: "train" and "test_tube" may be classes too. */
function levelOfParts(paths: string[][]): number {
  const depth = paths.reduce((deepest, { length }) => Math.max(deepest, length), 0);
  return Array.from({ length: depth }, (_, level) => level).findIndex((level) => {
    const parts = new Set([...new Set(paths.map((path) => path[level]))].map(partOf));
    const holdClasses = () => paths.every((path) => path.length > level + 1);
    return (
      parts.has('train') && (parts.has('test') || parts.has('validation')) && (!parts.has(undefined) || holdClasses())
    );
  });
}

/** test/ is held out or, without one, val/. Every other part is trained on. */
export function placeFiles<File extends InputFile>(files: File[]): (File & Placed)[] {
  const paths = files.map(({ path }) => path.split('/').slice(0, -1));
  const level = levelOfParts(paths);
  if (level < 0) return files.map((file, i) => ({ ...file, folders: paths[i], heldOut: false }));
  const held = paths.some((path) => partOf(path[level]) === 'test') ? 'test' : 'validation';
  // Archives are often unpacked into a folder of their own name: train/train/cat.
  const isTwice = paths.every((path) => path[level + 1] === path[level]);
  return files.map((file, i) => {
    const part = paths[i][level];
    return { ...file, folders: paths[i].toSpliced(level, isTwice ? 2 : 1), part, heldOut: partOf(part) === held };
  });
}

/** Each file's class: the first folder in which the paths differ. */
export function classesOf(files: Placed[]): string[] | undefined {
  const paths = files.map(({ folders }) => folders);
  const deepest = paths.reduce((longest, path) => (path.length > longest.length ? path : longest));
  const level = deepest.findIndex((folder, depth) => paths.some((path) => path[depth] !== folder));
  if (level < 0) return undefined;
  const loose = paths.findIndex((path) => path.length <= level);
  if (loose >= 0) throw new Refusal('importing.outsideClassFolders', { file: files[loose].path });
  return paths.map((path) => path[level]);
}
