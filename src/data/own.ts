// The user's own data sets go by an id made of their name and content, so a link or a model file that names one
// works on any machine that has imported the same file.

import type { Dataset } from './dataset';
import { crc32 } from './formats/crc32';

const CHECKSUM = /~[\da-f]{8}$/;

export const isOwn = (id: string) => CHECKSUM.test(id);

export const nameOfOwn = (id: string) => id.replace(CHECKSUM, '');

/** One set, perhaps under two names. */
export const isSameContent = (id: string, other: string) =>
  isOwn(id) && CHECKSUM.exec(id)![0] === CHECKSUM.exec(other)?.[0];

export function idOfOwn(name: string, dataset: Dataset): string {
  let crc = 0;
  const rest = JSON.stringify(dataset, (key, part) => {
    if (key === 'origins') return undefined;
    if (!ArrayBuffer.isView(part)) return part;
    crc = crc32(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), crc);
  });
  return `${name}~${crc32(new TextEncoder().encode(rest), crc).toString(16).padStart(8, '0')}`;
}
