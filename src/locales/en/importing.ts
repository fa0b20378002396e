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
};
