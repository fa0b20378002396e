export const importing = {
  fileTooLarge: '{{file}} is {{size}} MB; the limit is {{limit}} MB. Import a part of it.',
  unpacksTooLarge: '{{file}} unpacks to more than the limit of {{limit}} MB. Import a part of it.',
  gzipTooLarge:
    '{{file}} is cut short, or unpacks to more than the limit of {{limit}} MB. Download it again, or import a part of it.',
  tooManyFiles: '{{file}} holds more than {{limit, number}} files. Import fewer.',
  tooManyRows: '{{file}} has more than {{limit, number}} rows. Import a part of it.',
  tooManyColumns:
    '{{file}} has {{columns, number}} values an example; the limit is {{limit, number}}. Use fewer columns or smaller pictures.',
  tooManyValues: '{{file}} holds more than {{limit, number}} values. Import a part of it.',
  pictureTooLarge: '{{file}} claims {{width}} × {{height}} pixels; the limit is {{limit}} megapixels. Save it smaller.',
  shapeTooLarge:
    'The header of {{file}} claims the shape {{shape}}, more than the limit of {{limit, number}} values. Save it again, or a part of it.',
  truncated:
    '{{file}} is cut short: its shape {{shape}} needs {{expected, number}} bytes, and {{found, number}} follow the header. Save or download it again.',
  surplus:
    '{{file}} is longer than its header says: the shape {{shape}} needs {{expected, number}} bytes, and {{found, number}} follow. Save it again, one array to a file.',
  mislabelled:
    '{{file}} is not in the {{format}} format: it does not start as such a file does. Check its name, or save it again.',
  badHeader: 'The {{format}} header of {{file}} is damaged or cut short. Save or download it again.',
  damaged: '{{file}} is damaged or cut short: its {{format}} data cannot be decoded. Save or download it again.',
  recordArray: '{{file}} holds records with named fields. Save a plain array of numbers, or a CSV file.',
  complexArray: '{{file}} holds complex numbers. Save their real parts or magnitudes.',
  objectArray:
    '{{file}} holds pickled Python objects. Convert it with astype(float), or astype(str) for labels, and save it again.',
  unknownType: '{{file}} holds the NumPy type {{type}}, which cannot be read. Convert it with astype("float32").',
  notFound: 'There is no file or folder {{file}}.',
  unreadable: '{{file}} cannot be opened ({{code}}).',
  empty: '{{file}} is empty.',
  nothingToRead: '{{file}} holds no table, array or picture.',
  unsupported:
    '{{file}} is in the {{format}} format, which cannot be read. Save it as CSV, xlsx, .npy, .npz, PNG, JPEG or PGM.',
  nestedArchive: '{{file}} is an archive inside an archive. Unpack it first.',
  infinite:
    '{{file}}, row {{row}}, column {{column}}: the value is infinite or too large for float32. Replace it with a number, or NaN if it is missing.',
  textArray: '{{file}} holds text, not numbers. Text can serve only as labels.',
  noExamples: '{{file}} has the shape {{shape}}, so it holds no rows of values. Save an array of [examples, features].',
  noSuchArray: '{{file}} has nothing named “{{name}}”. It holds: {{names}}.',
  testColumns: '{{file}} has {{columns}} values an example, but the training part has {{expected}}.',
  imageShape:
    'Pictures {{height}} high and {{width}} wide do not fit {{file}}, which has {{columns}} values an example.',
  tooManyClasses:
    '{{file}} has {{classes, number}} different labels; the limit is {{limit, number}}. Choose other labels, or none.',
  labelCount:
    '{{file}} has {{labels, number}} labels for {{rows, number}} examples. Choose other labels, or none (--labels).',
  labelShape: '{{file}} has the shape {{shape}}. Labels are a vector or a one-hot matrix.',
  labelNotWhole:
    '{{file}}, row {{row}}: the label is not a whole number, so it names no class. Choose other labels, or none (--labels).',
  notOneHot: '{{file}}, row {{row}}: one-hot labels need a single 1 among zeros.',
  flattened: '{{file}} has the shape {{shape}}; each example is laid out as one row of {{columns, number}} values.',
  featuresFrom: 'The features come from {{name}}.',
  labelsFrom: 'The labels come from {{names}}.',
  testFrom: 'The test part comes from {{name}}.',
  unusedArrays: 'Arrays not used: {{names}}.',
  takenAsPictures: 'Each row is taken as a picture of {{height}} × {{width}}.',
  maybeTransposed:
    'There are {{columns, number}} columns and only {{rows, number}} rows. If each column is an example, transpose it (--transpose).',
};
