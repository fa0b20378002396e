import { Refusal } from '../locales/message';

const MEGABYTE = 2 ** 20;

/** All of MNIST is 70,000 rows and 55 million values: 130 MB as CSV, 440 MB as float64. */
export const LIMITS = {
  fileBytes: 1024 * MEGABYTE,
  unpackedBytes: 1024 * MEGABYTE,
  /** A workbook, unlike a text table, is held whole while it is read. */
  workbookBytes: 256 * MEGABYTE,
  workbookCells: 10_000_000,
  files: 200_000,
  lineCharacters: 4_000_000,
  rows: 2_000_000,
  columns: 65_536,
  values: 200_000_000,
  classes: 1000,
  picturePixels: 50_000_000,
};

export const megabytes = (bytes: number) => Math.ceil(bytes / MEGABYTE);

/** Hosts call this with the size alone, before they read a byte. */
export function checkFileSize(file: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new Refusal('importing.fileTooLarge', { file, size: megabytes(bytes), limit: megabytes(LIMITS.fileBytes) });
  }
}

export function checkUnpackedSize(file: string, bytes: number, limit = LIMITS.unpackedBytes): void {
  if (bytes > limit) throw new Refusal('importing.unpacksTooLarge', { file, limit: megabytes(limit) });
}

export function checkFileCount(file: string, count: number): void {
  if (count > LIMITS.files) throw new Refusal('importing.tooManyFiles', { file, limit: LIMITS.files });
}

export function checkTableSize(file: string, rows: number, columns: number): void {
  if (rows > LIMITS.rows) throw new Refusal('importing.tooManyRows', { file, limit: LIMITS.rows });
  if (columns > LIMITS.columns) throw new Refusal('importing.tooManyColumns', { file, columns, limit: LIMITS.columns });
  if (rows * columns > LIMITS.values) throw new Refusal('importing.tooManyValues', { file, limit: LIMITS.values });
}

export function checkPictureSize(file: string, width: number, height: number): void {
  if (width * height === 0) throw new Refusal('importing.empty', { file });
  if (width * height > LIMITS.picturePixels) {
    throw new Refusal('importing.pictureTooLarge', { file, width, height, limit: LIMITS.picturePixels / 1e6 });
  }
}
