import { Refusal } from '../../locales/message';
import { gunzip, listZip, unzipFiles } from '../formats/archive';
import { formatOf, textFormatOf } from '../formats/signature';
import { checkFileCount, checkFileSize, checkUnpackedSize } from '../limits';
import type { InputFile } from './reading';

const PICTURE_KINDS = ['png', 'jpeg', 'pgm'] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];
type Kind = PictureKind | 'npy' | 'npz' | 'idx' | 'xlsx' | 'text';

export interface KnownFile<K extends Kind = Kind> extends InputFile {
  kind: K;
}

export const isPicture = (file: KnownFile): file is KnownFile<PictureKind> =>
  PICTURE_KINDS.some((kind) => kind === file.kind);

const BINARY_EXTENSION = /[.-](npy|npz|xlsx|zip|png|jpe?g|pgm|idx\d?-ubyte)$/i;

/** What systems and editors leave in a folder. */
export const isClutter = (path: string) =>
  /(^|\/)(\.[^./]|__MACOSX(\/|$))|(^|\/)(~\$[^/]*|thumbs\.db|desktop\.ini)$/i.test(path);

const depthOf = ({ path }: InputFile) => path.split('/').length;

/** Text that describes a data set. Only at the top of the set is terms_2.txt more likely that than one of its texts. */
function isDescription(file: KnownFile, top: number): boolean {
  if (file.kind !== 'text') return false;
  if (/\.(md|names)$|(^|\/)(readme|licen[cs]e)(\.(txt|rst))?$/i.test(file.path)) return true;
  return depthOf(file) === top && /(^|\/)(readme|licen[cs]e|terms)[^/.]*(\.(txt|rst))?$/i.test(file.path);
}

/** By a part that each of them has. */
const ZIPPED_DOCUMENTS = Object.entries({
  'content.xml': 'OpenDocument',
  'word/document.xml': 'Word (.docx)',
  'ppt/presentation.xml': 'PowerPoint (.pptx)',
  'xl/workbook.bin': 'Excel binary (.xlsb)',
});

function inUtf8({ path: file, bytes }: InputFile, encoding: string): Uint8Array {
  try {
    return new TextEncoder().encode(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal('importing.notInEncoding', { file, encoding: encoding.toUpperCase() });
  }
}

/** A file's kind by its content; an archive is `zip`. */
function kindOf({ path: file, bytes }: InputFile): Kind | 'zip' {
  if (bytes.length === 0) throw new Refusal('importing.empty', { file });
  const format = formatOf(bytes);
  switch (format) {
    case 'npy':
    case 'idx':
    case 'png':
    case 'jpeg':
    case 'pgm':
      return format;
    case 'zip': {
      const names = listZip(bytes, file);
      if (names.includes('xl/workbook.xml')) return 'xlsx';
      const document = ZIPPED_DOCUMENTS.find(([part]) => names.includes(part));
      if (document) throw new Refusal('importing.unsupported', { file, format: document[1] });
      return names.length > 0 && names.every((name) => name.endsWith('.npy')) ? 'npz' : 'zip';
    }
    case undefined: {
      const extension = BINARY_EXTENSION.exec(file)?.[1];
      if (extension) throw new Refusal('importing.mislabelled', { file, format: extension.toUpperCase() });
      return 'text';
    }
    default:
      throw new Refusal('importing.unsupported', { file, format });
  }
}

export interface Identified {
  known: KnownFile[];
  /** Descriptions, and files of kinds that are not read, each with the refusal it would get alone. */
  foreign: { path: string; refusal: Refusal }[];
}

/** Unpacks gzip and zip, the latter one level deep, and tells each file's kind. */
export function identify(files: InputFile[], name: string, encoding?: string): Identified {
  const identified: Identified = { known: [], foreign: [] };
  let totalBytes = 0;
  let count = 0;

  function add({ path, bytes: stored }: InputFile, inArchive: boolean): void {
    checkFileSize(path, stored.length);
    checkFileCount(name, ++count);
    const file = { path, bytes: formatOf(stored) === 'gzip' ? gunzip(stored, path) : stored };
    let kind: Kind | 'zip';
    try {
      kind = kindOf(file);
      if (kind === 'text' && encoding) file.bytes = inUtf8(file, encoding);
      const format = kind === 'text' && textFormatOf(file.bytes);
      if (format) throw new Refusal(`importing.${format}`, { file: path });
      if (kind === 'zip' && inArchive) throw new Refusal('importing.nestedArchive', { file: path });
    } catch (error) {
      // A file named as data that is not data is a fault to report, even among many.
      if (!(error instanceof Refusal) || BINARY_EXTENSION.test(path)) throw error;
      identified.foreign.push({ path, refusal: error });
      return;
    }
    if (kind !== 'zip') {
      checkUnpackedSize(name, (totalBytes += file.bytes.length));
      identified.known.push({ ...file, kind });
      return;
    }
    for (const [stored, bytes] of unzipFiles(file.bytes, path, encoding)) {
      const entry = stored.replaceAll('\\', '/');
      if (!entry.endsWith('/') && !isClutter(entry)) add({ path: `${path}/${entry}`, bytes }, true);
    }
  }

  for (const file of files) if (files.length === 1 || !isClutter(file.path)) add(file, false);
  const { known, foreign } = identified;
  const top = known.reduce((least, file) => Math.min(least, depthOf(file)), Infinity);
  const descriptions = new Set(known.filter((file) => isDescription(file, top)));
  if (descriptions.size === known.length && foreign.length === 0) return identified;
  const refusal = new Refusal('importing.nothingToRead', { file: name });
  return {
    known: known.filter((file) => !descriptions.has(file)),
    foreign: foreign.concat([...descriptions].map(({ path }) => ({ path, refusal }))),
  };
}
