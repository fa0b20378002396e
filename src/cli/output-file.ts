// What a command writes. It is checked before any work, never replaces an input, and appears whole or not at all.

import { accessSync, constants, lstatSync, readlinkSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { Refusal } from '../locales/message';

type Append = (part: Uint8Array | string) => Promise<void>;

export interface OutputFile {
  name: string;
  /** `fill` appends the content, in as many parts as it likes. If it throws, the old file stays. */
  write(fill: (append: Append) => Promise<void>): Promise<void>;
}

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/** The same for every name and link of one file. */
function identityOf(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

/** The names of the files that this command will replace, by their identity. */
const replaced = new Map<string, string>();

/** Every input passes here as it is read, so no flag that names one can be overlooked. */
export function refuseIfOutput(input: string, isDispensable = () => false): void {
  const file = replaced.get(identityOf(input));
  if (file && !isDispensable()) throw new Refusal('run.outputIsInput', { file, input });
}

/** Where a path leads, even through a link to a file that is yet to be made. */
function followLinks(path: string): string {
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const target = readlinkSync(path);
  return followLinks(isAbsolute(target) ? target : folder + sep + target);
}

const partFileOf = (target: string) => join(dirname(target), `.rbm-lab-${process.pid}.part`);

function asRefusal(error: unknown, file: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  return syscall ? new Refusal('run.cannotWrite', { file, code: code! }) : error;
}

function checkWritable(file: string): void {
  const old = statOf(file);
  if (old?.isDirectory() || /(^|[\\/])$/.test(file)) throw new Refusal('run.notFileName', { file });
  // The system lets root write to anything, and anyone rename over a read-only file.
  if (old && (old.mode & 0o222) === 0) throw new Refusal('run.readOnly', { file });
  if (old) accessSync(file, constants.W_OK);
  if (old && !old.isFile()) return;
  const part = partFileOf(followLinks(file));
  writeFileSync(part, '');
  rmSync(part);
  if (old) replaced.set(identityOf(file), file);
}

async function write(file: string, fill: (append: Append) => Promise<void>): Promise<void> {
  const old = statOf(file);
  // A pipe or a device cannot be replaced, and has nothing to lose.
  if (old && !old.isFile()) {
    const stream = await open(file, 'w');
    return fill((part) => stream.writeFile(part)).finally(() => stream.close());
  }
  const target = followLinks(file);
  const partFile = partFileOf(target);
  const handle = await open(partFile, 'w');
  try {
    if (old) await handle.chmod(old.mode);
    await fill((part) => handle.writeFile(part));
    await handle.sync();
    await handle.close();
    await rename(partFile, target);
  } finally {
    await handle.close();
    await rm(partFile, { force: true });
  }
}

/** Called before the inputs are read. */
export function outputFile(name: string): OutputFile {
  try {
    checkWritable(name);
  } catch (error) {
    throw asRefusal(error, name);
  }
  return { name, write: (fill) => write(name, fill).catch((error) => Promise.reject(asRefusal(error, name))) };
}
