import { Gunzip, strFromU8, strToU8, unzipSync } from 'fflate';
import { Refusal } from '../../locales/message';
import { checkFileCount, checkUnpackedSize, LIMITS, megabytes } from '../limits';
import { crc32 } from './crc32';

/** A library's own errors name neither the file nor a fix. */
export const asDamage = (error: unknown, file: string, format: string) =>
  error instanceof Refusal ? error : new Refusal('importing.damaged', { file, format });

export function refuseIfDamaged<T>(file: string, format: string, decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    throw asDamage(error, file, format);
  }
}

/** The names in a zip's directory, once the sizes it gives are known to be within `limit`. Unpacks nothing. */
export function listZip(bytes: Uint8Array, file: string, limit = LIMITS.unpackedBytes): string[] {
  const names: string[] = [];
  let total = 0;
  refuseIfDamaged(file, 'zip', () =>
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        checkFileCount(file, names.push(name));
        total += Math.max(size, originalSize);
        checkUnpackedSize(file, total, limit);
        return false;
      },
    }),
  );
  return names;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** In place of a number that is in the extra field. */
const ZIP64 = 0xffffffff;

/** No checksum covers a name, but a zip has each twice: in the directory, and before the entry's content. */
function checkName(bytes: Uint8Array, record: number): void {
  const view = viewOf(bytes);
  const entry = view.getUint32(record + 42, true);
  if (entry === ZIP64) return;
  const nameAt = (start: number, lengthAt: number) =>
    strFromU8(bytes.subarray(start, start + view.getUint16(lengthAt, true)), true).replaceAll('\\', '/');
  const name = nameAt(entry + 30, entry + 26);
  // Some programs write the two in different encodings.
  if (name !== nameAt(record + 46, record + 28) && !/\P{ASCII}/u.test(name)) throw new RangeError('wrong name');
}

/** Where each record of a zip's directory starts, in its order. */
function recordsOf(bytes: Uint8Array): number[] {
  const view = viewOf(bytes);
  let end = bytes.length - 22;
  while (view.getUint32(end, true) !== 0x06054b50) end--;
  const records: number[] = [];
  for (let at = view.getUint32(end + 16, true); at < end && view.getUint32(at, true) === 0x02014b50;) {
    records.push(at);
    // The name, the extra field and the comment follow.
    at += 46 + view.getUint16(at + 28, true) + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
  }
  return records;
}

export function unzip(bytes: Uint8Array, file: string, limit?: number): Record<string, Uint8Array> {
  const names = listZip(bytes, file, limit);
  return refuseIfDamaged(file, 'zip', () => {
    const entries = unzipSync(bytes);
    // Of two entries with one name, the later counts.
    for (const [name, record] of new Map(recordsOf(bytes).map((record, i) => [names[i], record]))) {
      checkName(bytes, record);
      if (crc32(entries[name]) !== viewOf(bytes).getUint32(record + 16, true)) throw new RangeError('wrong checksum');
    }
    return entries;
  });
}

/** In a record's flags. Without it, a name is in whatever encoding its system had. */
const UTF8_NAME = 1 << 11;

/** The files of a zip that a user made, under the names that the user gave them. */
export function unzipFiles(bytes: Uint8Array, file: string, encoding?: string): [path: string, bytes: Uint8Array][] {
  const entries = Object.entries(unzip(bytes, file));
  const names = listZip(bytes, file);
  const flags = recordsOf(bytes).map((record) => viewOf(bytes).getUint16(record + 8, true));
  const undecoded = new Set(names.filter((_, i) => i < flags.length && !(flags[i] & UTF8_NAME)));
  // Garbled names could make two classes one, but a lone file's name says nothing.
  const decoder = new TextDecoder(encoding, { fatal: entries.length > 1 });
  try {
    // fflate gives these a character for each byte.
    return entries.map(([name, content]) => [
      undecoded.has(name) ? decoder.decode(strToU8(name, true)) : name,
      content,
    ]);
  } catch {
    throw new Refusal('importing.namesNotText', { file, encoding: decoder.encoding.toUpperCase() });
  }
}

/** Deflate expands at most 1,032 times, so one push cannot overshoot by more than 17 MB. */
const PUSH_BYTES = 16_384;

/** A gzip is one member or several in a row, each of which ends in its checksum and its size. */
export function gunzip(bytes: Uint8Array, file: string): Uint8Array {
  return refuseIfDamaged(file, 'gzip', () => {
    const sizeBefore = (end: number) => viewOf(bytes).getUint32(end - 4, true);
    function room(size: number): Uint8Array {
      if (size <= LIMITS.unpackedBytes) return new Uint8Array(size);
      throw new Refusal('importing.gzipTooLarge', { file, limit: megabytes(LIMITS.unpackedBytes) });
    }
    // If the file was cut short, its last four bytes are anything.
    if (sizeBefore(bytes.length) > bytes.length * 1032) throw new RangeError('impossible size');
    let unpacked = room(sizeBefore(bytes.length));
    let [checked, filled] = [0, 0];
    function checkMember(end: number): void {
      const checksum = viewOf(bytes).getUint32(end - 8, true);
      if (filled - checked !== sizeBefore(end) || crc32(unpacked.subarray(checked, filled)) !== checksum)
        throw new RangeError('wrong checksum');
      checked = filled;
    }
    const stream = new Gunzip((chunk) => {
      const needed = filled + chunk.length;
      if (needed > unpacked.length) {
        const larger = room(Math.max(needed, Math.min(2 * needed, LIMITS.unpackedBytes)));
        larger.set(unpacked);
        unpacked = larger;
      }
      unpacked.set(chunk, filled);
      filled = needed;
    });
    stream.onmember = checkMember;
    for (let start = 0; start < bytes.length; start += PUSH_BYTES) {
      stream.push(bytes.subarray(start, start + PUSH_BYTES), start + PUSH_BYTES >= bytes.length);
    }
    checkMember(bytes.length);
    return unpacked.subarray(0, filled);
  });
}
