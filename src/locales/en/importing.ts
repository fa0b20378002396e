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
  tooManyCells:
    '{{file}} reaches cell {{cell}}, beyond the limit of {{limit, number}} cells in a workbook. Delete any stray cells, or save it as CSV.',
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
  allMissing: 'Every value in {{file}} is NaN.',
  noExamples: '{{file}} has the shape {{shape}}, so it holds no rows of values. Save an array of [examples, features].',
  noSuchName: '{{file}} has nothing named “{{name}}”. It holds: {{names}}.',
  testColumns: '{{file}} has {{columns}} values an example, but the training part has {{expected}}.',
  imageShape:
    'Pictures {{height}} high and {{width}} wide do not fit {{file}}, which has {{columns}} values an example.',
  tooManyClasses:
    '{{file}} has {{classes, number}} different labels; the limit is {{limit, number}}. Choose other labels, or none (--label-column).',
  labelCount:
    '{{file}} has {{labels, number}} labels for {{rows, number}} examples. Choose other labels, or none (--labels).',
  labelShape: '{{file}} has the shape {{shape}}. Labels are a vector or a one-hot matrix.',
  labelNotWhole:
    '{{file}}, row {{row}}: the label is not a whole number, so it names no class. Choose other labels, or none (--labels).',
  notOneHot: '{{file}}, row {{row}}: one-hot labels need a single 1 among zeros.',
  flattened: '{{file}} has the shape {{shape}}; each example is laid out as one row of {{columns, number}} values.',
  madeGrey: 'The colour pictures of {{file}} are made grey.',
  featuresFrom: 'The features come from {{name}}.',
  labelsFrom: 'The labels come from {{names}}.',
  groupsFrom: 'Rows with the same {{names}} are trained on or held out together.',
  trainingFrom: 'The training part comes from {{name}}.',
  testFrom: 'The test part comes from {{name}}.',
  unusedArrays: 'Arrays not used: {{names}}.',
  takenAsPictures: 'Each row is taken as a picture of {{height}} × {{width}}.',
  maybeTransposed:
    'There are {{columns, number}} columns and only {{rows, number}} rows. If each column is an example, transpose it (--transpose).',
  notText:
    '{{file}} is neither UTF-8 text nor a known format. Choose its encoding (--encoding gbk), or save it as “CSV UTF-8” or xlsx.',
  notInEncoding: '{{file}} is not {{encoding}} text. Choose another encoding (--encoding).',
  namesNotText:
    'The names in {{file}} are not {{encoding}}. Choose their encoding (--encoding gbk), or unpack it first.',
  encoding: 'Encoding',
  arff: '{{file}} is in Weka’s ARFF format, which cannot be read. Open it in Weka’s Explorer, and save it as CSV.',
  libsvm:
    '{{file}} is in the libsvm format, which cannot be read. In Python: x, y = sklearn.datasets.load_svmlight_file(name); numpy.savez("data.npz", x=x.toarray(), y=y)',
  sparseLayout: '{{file}} holds a SciPy sparse array in a layout that cannot be read. Save a matrix, after tocsr().',
  uncomputed:
    '{{file}}, line {{line}}, column {{column}}: the formula has no stored value. Open the workbook in a spreadsheet and save it, or leave the column out (--ignore-column).',
  badQuote: '{{file}}, line {{line}}: a quoted cell is not closed properly. Close it, and double any quote inside it.',
  lineTooLong:
    '{{file}}, line {{line}}: longer than {{limit, number}} characters. Put each example on a line of its own.',
  noNumericColumn:
    '{{file}} has no numeric column; line {{line}} reads “{{text}}”. Check the separator, or name the columns of categories (--category-column).',
  noRows: '{{file}} has no rows of data.',
  noFeatures:
    '{{file}} has no numeric column besides labels and ids. Its columns are: {{names}}. Choose the features (--keep-column).',
  noSuchColumn: '{{file}} has no column “{{name}}”. Give a number from 1 to {{columns}}, or a name: {{names}}.',
  raggedRow:
    '{{file}}, line {{line}}: {{found}} cells, but the table has {{expected}} columns. The file may be cut short, or a cell may hold an unquoted separator.',
  notNumber:
    '{{file}}, line {{line}}, column {{column}}: “{{text}}” is not a number. Correct it, mark it as missing (--missing), read the column as categories (--category-column) or leave it out (--ignore-column).',
  ambiguousNumber:
    '{{file}}, line {{line}}, column {{column}}: the decimal mark of “{{text}}” is in doubt. Use one mark throughout, and say whether it is a point or a comma (--decimal).',
  infiniteCell:
    '{{file}}, line {{line}}, column {{column}}: “{{text}}” is infinite or too large for float32. Correct it, or mark it as missing (--missing).',
  unlabelledLeftOut: 'Lines left out for want of a label: {{lines}}.',
  missingLabel:
    '{{file}}, line {{line}}, column {{column}}: the label is missing. Fill it in, leave out such rows (--skip-unlabelled), or read without labels (--label-column none).',
  noLabelsIn: '{{file}} holds no labels. Give a list with a label on each line, or an array.',
  severalFiles: '{{file}}: several files could be the data ({{names}}). Import one of them, or name it (--array).',
  notTable: '{{file}} is not a table, so it has no columns to choose. Give labels as an array or a file (--labels).',
  transposedLabels: 'A transposed table has no label column. Give the labels as a file (--labels).',
  outsideClassFolders:
    '{{file}} lies outside the class folders. Move it into one, or read without labels (--labels none).',
  interlaced: '{{file}} is an interlaced PNG of under 8 bits, which cannot be read. Save it without interlacing.',
  resized: 'Pictures resized to {{height}} high and {{width}} wide: {{resized, number}}.',
  unusedFiles: 'Files not used ({{files, number}}): {{names}}.',
  sheetRead: 'The sheet read is {{name}}.',
  header: 'Line {{line}} names the columns.',
  noHeader: 'There is no header: line {{line}} is data.',
  linesSkipped: 'Lines skipped as titles, units, remarks or totals: {{lines}}.',
  decimalComma: 'The decimal mark is a comma.',
  idsLeftOut: 'Columns left out as ids or row numbers: {{names}}.',
  textLeftOut: 'Columns left out as text: {{names}}.',
  emptyLeftOut: 'Columns left out as empty: {{names}}.',
  missingCodes: '-999 and -9999 are read as missing in: {{names}}.',
  missingValues: 'Columns with missing values: {{names}}.',
  headerInDoubt:
    '{{file}}, line {{line}}: “{{text}}” stands among numbers. Correct it, or say that the line is a header (--header).',
  linesMended: 'Text with unquoted commas is read as one cell on these lines: {{lines}}.',
  classesAlike: 'These classes look alike and are kept apart: {{names}}. If they are one, spell them alike.',
  likeTotals: 'These lines begin as totals do but do not add up, so they are read as data: {{lines}}.',
  labelInDoubt: 'The label is in doubt. It may be: {{names}}. Choose it, or none (--label-column).',
  categories: 'Columns of categories, read as a column of 0 and 1 for each: {{names}}.',
  missingCategories:
    'The model needs the categories of “{{name}}”. If the data has that column, read it as categories (--category-column).',
  oneColumn:
    'Only one column is left as a feature: {{names}}. If there should be more, check the separator (--delimiter) and the columns left out.',
  bits: 'Cells such as 0110 are read as a column for each bit (--no-bits).',
  ratings:
    'Each line is a rating ({{rating}}), so the data has a row for each user ({{user}}) and a column for each item ({{item}}) (--no-ratings).',
  ratedAgain: 'These lines rate an item again, and the later rating counts: {{lines}}.',
  notRatings: '{{file}} has fewer than the three columns of ratings: user, item and rating.',
  ratingOfNothing: '{{file}}, line {{line}}: the rating lacks its user or its item.',
  why: {
    categories: 'A few recurring words',
    numbers: 'Numbers',
    chosen: 'Your choice',
    text: 'Holds text',
    empty: 'Has no values',
    id: 'Named as an id',
    rowNumbers: 'Rises from row to row, as row numbers do',
    labelName: 'Named as a label',
    fewWords: 'A few recurring values, at an end of the table',
    oneHot: 'One of the columns with a single 1 in each row',
    besidePixels: 'Small whole numbers beside a square of pixels',
  },
};
