import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DECIMAL_MARKS } from '../data/formats/cells';
import { DELIMITERS } from '../data/formats/delimited';
import { isClutter } from '../data/import/identify';
import { readFiles } from '../data/import/read-files';
import { parseImageShape, type Choices, type InputFile, type Reading } from '../data/import/reading';
import { checkFileCount, checkFileSize } from '../data/limits';
import { Refusal } from '../locales/message';
import { isModelFile } from '../runner/model-file';
import { refuseIfOutput } from './output-file';

export interface DataFlags extends Omit<
  Choices,
  'labelColumns' | 'featureColumns' | 'categoryColumns' | 'ignoredColumns'
> {
  labelColumn?: string[];
  keepColumn?: string[];
  categoryColumn?: string[];
  ignoreColumn?: string[];
}

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export function parseShape(text: string): Choices['image'] {
  const shape = parseImageShape(text);
  if (!shape) throw new InvalidArgumentError('Give the height and the width, as in 28x28.');
  return shape;
}

function parseEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError('Give one such as gbk, big5, shift_jis, utf-16le or windows-1252.');
  }
}

export function addDataOptions(command: Command): Command {
  return command
    .option('--array <name>', 'the array, or the file in a folder or zip, that holds the features')
    .option('--labels <file or array>', 'where the labels are, or "none"')
    .option('--label-column <column>', 'a name, a number from 1, "last", a one-hot range (28-34) or "none"', collect)
    .option('--keep-column <column>', 'use this column as a feature, as it is written (repeatable)', collect)
    .option('--category-column <column>', 'make this column one of 0 and 1 for each value (repeatable)', collect)
    .option('--ignore-column <column>', 'leave this column out (repeatable)', collect)
    .option('--header', 'the first row of the table names its columns')
    .option('--no-header', 'the first row of the table is data')
    .addOption(new Option('--delimiter <name>', 'what separates the cells').choices(Object.keys(DELIMITERS)))
    .addOption(new Option('--decimal <mark>', 'the decimal mark').choices(DECIMAL_MARKS))
    .option('--missing <text>', 'a cell that means "missing" (repeatable)', collect)
    .option('--skip-unlabelled', 'leave out the rows of a table that have no label')
    .option('--encoding <label>', 'of text, and of the names in a zip, such as gbk (default: utf-8)', parseEncoding)
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--ratings', 'the table has a line for each rating: user, item, rating')
    .option('--no-ratings', 'the table has a line for each example')
    .option('--no-bits', 'cells such as 0110 are numbers')
    .option('--transpose', 'the file has an example in each column')
    .option('--image <HxW>', 'the shape of a row, or the size that pictures are brought to', parseShape)
    .option('--no-image', 'the rows are not pictures');
}

/** A file, or all the files under a folder. Sizes are checked before anything is read. */
function loadFiles(root: string): InputFile[] {
  const found: { location: string; path: string }[] = [];
  let totalBytes = 0;
  function visit(location: string, path: string): void {
    const stats = statSync(location);
    if (stats.isDirectory()) {
      for (const name of readdirSync(location)) if (!isClutter(name)) visit(join(location, name), `${path}/${name}`);
    } else {
      checkFileSize(root, (totalBytes += stats.size));
      checkFileCount(root, found.push({ location, path }));
    }
  }
  try {
    visit(root, basename(resolve(root)));
    if (found.length === 0) throw new Refusal('importing.nothingToRead', { file: root });
    return found.map(({ location, path }) => {
      const bytes = readFileSync(location);
      // A model that was saved among the data is no part of it.
      refuseIfOutput(location, () => location !== root && isModelFile(bytes, path));
      return { path, bytes };
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code = '', path: file = root } = error as NodeJS.ErrnoException;
    throw new Refusal(code === 'ENOENT' ? 'importing.notFound' : 'importing.unreadable', { file, code });
  }
}

/** Reads a file or a folder of class folders. */
export async function readDataPath(path: string, flags: DataFlags): Promise<Reading> {
  const choices: Choices = {
    ...flags,
    labelColumns: flags.labelColumn?.filter((column) => column !== 'none'),
    featureColumns: flags.keepColumn,
    categoryColumns: flags.categoryColumn,
    ignoredColumns: flags.ignoreColumn,
  };
  const files = loadFiles(path);
  const { labels } = flags;
  if (labels !== undefined && existsSync(labels) && !statSync(labels).isDirectory()) {
    const [{ bytes, path: name }] = loadFiles(labels);
    // Features and labels may have one name in two folders.
    choices.labels = files.some((file) => file.path === name) ? `labels/${name}` : name;
    files.push({ path: choices.labels, bytes });
  }
  return readFiles(files, choices);
}
