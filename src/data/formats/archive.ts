import { Gunzip, strFromU8, unzipSync } from 'fflate';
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

/** Deflate expands at most 1,032 times, so one push cannot overshoot by more than 17 MB. */
const PUSH_BYTES = 16_384;

export function gunzip(bytes: Uint8Array, file: string): Uint8Array {
  return refuseIfDamaged(file, 'gzip', () => {
    // The last four bytes give the size, unless the file was cut short: then they are anything.
    const size = viewOf(bytes).getUint32(bytes.length - 4, true);
    if (size > bytes.length * 1032) throw new RangeError('impossible size');
    if (size > LIMITS.unpackedBytes) {
      throw new Refusal('importing.gzipTooLarge', { file, limit: megabytes(LIMITS.unpackedBytes) });
    }
    const unpacked = new Uint8Array(size);
    let filled = 0;
    const stream = new Gunzip((chunk) => {
      unpacked.set(chunk, filled); // Throws as soon as the stream outgrows the size it gave.
      filled += chunk.length;
    });
    for (let start = 0; start < bytes.length; start += PUSH_BYTES) {
      stream.push(bytes.subarray(start, start + PUSH_BYTES), start + PUSH_BYTES >= bytes.length);
    }
    if (filled < size) throw new RangeError('ended early');
    if (crc32(unpacked) !== viewOf(bytes).getUint32(bytes.length - 8, true)) throw new RangeError('wrong checksum');
    return unpacked;
  });
}
