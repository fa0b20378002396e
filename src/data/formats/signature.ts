/** The first bytes of each format, a character a byte. Names lie; these rarely do. */
const SIGNATURES = {
  npy: /^\x93NUMPY/,
  /* oxlint-disable no-control-regex */
  zip: /^PK(\x03\x04|\x05\x06)/,
  gzip: /^\x1f\x8b/,
  idx: /^\0\0[\x08\x09\x0b-\x0e][\x01-\x08]/,
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  pgm: /^P[25]\s+[#\d]/,
  // The rest are recognised only to be named in a refusal.
  'Excel 97 (.xls)': /^\xd0\xcf\x11\xe0/,
  'MATLAB (.mat)': /^MATLAB \d/,
  HDF5: /^\x89HDF/,
  'Python pickle': /^\x80[\x02-\x05]/,
  Parquet: /^PAR1\x15/,
  PDF: /^%PDF-/,
  GIF: /^GIF8[79]a/,
  BMP: /^BM[^]{4}\0{4}/,
  TIFF: /^(II\*\0|MM\0\*)/,
  WebP: /^RIFF[^]{4}WEBP/,
  HEIC: /^[^]{4}ftyphei/,
  video: /^([^]{4}ftyp|\x1a\x45\xdf\xa3|RIFF[^]{4}AVI )/,
  'PBM/PPM': /^P[1346]\s+[#\d]/,
  RAR: /^Rar!\x1a/,
  '7-Zip': /^7z\xbc\xaf/,
  tar: /^[^]{257}ustar/,
  'HTML/XML': /^(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)/i,
  JSON: /^(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[[{])/,
  'Git LFS pointer': /^version https:\/\/git-lfs/,
  /* oxlint-enable no-control-regex */
};

export type Format = keyof typeof SIGNATURES;

export function formatOf(bytes: Uint8Array): Format | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 264));
  return (Object.keys(SIGNATURES) as Format[]).find((format) => SIGNATURES[format].test(start));
}

const SAMPLE_BYTES = 65_536;
/** A label or several, and then `index:value` for each value that is not 0. */
const LIBSVM_LINE = /^[\d+.,-]*(\s+qid:\d+)?(\s+\d+:[\d+.e-]+)*\s*$/i;

/** Formats of text that would pass for a table, and be misread. */
export function textFormatOf(bytes: Uint8Array): 'arff' | 'libsvm' | undefined {
  const lines = new TextDecoder()
    .decode(bytes.subarray(0, SAMPLE_BYTES))
    .split(/[\r\n]+/)
    .slice(0, bytes.length > SAMPLE_BYTES ? -1 : undefined)
    .map((line) => line.replace(/[%#].*/, ''))
    .filter((line) => line.trim());
  if (/^\s*@relation\b/i.test(lines[0] ?? '')) return 'arff';
  const isLibsvm = lines.some((line) => line.includes(':')) && lines.every((line) => LIBSVM_LINE.test(line));
  return isLibsvm ? 'libsvm' : undefined;
}
