import { accessSync, constants, existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUILT_IN, isBuiltIn } from '../data/built-in';
import type { Dataset } from '../data/dataset';
import { checkFileSize } from '../data/limits';
import { Refusal } from '../locales/message';
import { readModelFile } from '../runner/model-file';
import { announced, tell } from './output';
import { readDataPath, type DataFlags } from './read-data';

/** The built site. Every part of the program lies two folders below the package's root. */
export const SITE = join(dirname(fileURLToPath(import.meta.url)), '../../dist');

function orRefuse<T>(key: 'run.cannotRead' | 'run.cannotWrite', file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(key, { file, code: (error as NodeJS.ErrnoException).code ?? '' });
  }
}

function readBytes(file: string): Uint8Array {
  return orRefuse('run.cannotRead', file, () => {
    checkFileSize(file, statSync(file).size);
    return readFileSync(file);
  });
}

export const readModel = (file: string) => readModelFile(readBytes(file), file);

/** Called before the work whose result it is to hold. */
export function checkWritable(file: string): void {
  if (existsSync(file) && statSync(file).isDirectory()) throw new Refusal('run.cannotWrite', { file, code: 'EISDIR' });
  orRefuse('run.cannotWrite', file, () => accessSync(dirname(file), constants.W_OK));
}

/** A full disk leaves the old file whole. */
export function writeBytes(file: string, bytes: Uint8Array | string): void {
  orRefuse('run.cannotWrite', file, () => {
    if (existsSync(file) && !statSync(file).isFile()) return writeFileSync(file, bytes);
    const partial = `${file}.${process.pid}.part`;
    writeFileSync(partial, bytes);
    renameSync(partial, file);
  });
}

/** A built-in set's id, a file, or a folder of class folders. */
export async function loadData(name: string, flags: DataFlags): Promise<Dataset> {
  if (isBuiltIn(name)) return BUILT_IN[name].load(async (path) => readBytes(join(SITE, path)));
  const { dataset, notes } = await announced('reading', () => readDataPath(name, flags));
  notes.forEach(tell);
  return dataset;
}
