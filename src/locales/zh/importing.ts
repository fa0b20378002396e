import type { importing as english } from '../en/importing';

export const importing: typeof english = {
  fileTooLarge: '{{file}} 有 {{size}} MB，上限为 {{limit}} MB。请只导入其中一部分。',
  unpacksTooLarge: '{{file}} 解压后超过 {{limit}} MB 的上限。请只导入其中一部分。',
  gzipTooLarge: '{{file}} 不完整，或解压后超过 {{limit}} MB 的上限。请重新下载，或只导入其中一部分。',
  tooManyFiles: '{{file}} 中的文件超过 {{limit, number}} 个。请减少文件数量。',
  tooManyRows: '{{file}} 超过 {{limit, number}} 行。请只导入其中一部分。',
  tooManyColumns: '{{file}} 的每个样本有 {{columns, number}} 个值，上限为 {{limit, number}}。请减少列数或缩小图片。',
  tooManyValues: '{{file}} 中的数值超过 {{limit, number}} 个。请只导入其中一部分。',
  pictureTooLarge: '{{file}} 声明的尺寸为 {{width}} × {{height}} 像素，上限为 {{limit}} 百万像素。请缩小后再保存。',
  shapeTooLarge:
    '{{file}} 的文件头声明形状为 {{shape}}，超过 {{limit, number}} 个数值的上限。请重新保存，或只保存一部分。',
  truncated:
    '{{file}} 不完整：形状 {{shape}} 需要 {{expected, number}} 字节，而文件头之后只有 {{found, number}} 字节。请重新保存或下载。',
  surplus:
    '{{file}} 比文件头声明的更长：形状 {{shape}} 需要 {{expected, number}} 字节，实际有 {{found, number}} 字节。请重新保存，每个文件只存一个数组。',
  mislabelled: '{{file}} 不是 {{format}} 格式：文件开头与该格式不符。请检查文件名，或重新保存。',
  badHeader: '{{file}} 的 {{format}} 文件头已损坏或不完整。请重新保存或下载。',
  damaged: '{{file}} 已损坏或不完整：无法解码其中的 {{format}} 数据。请重新保存或下载。',
  recordArray: '{{file}} 是带字段名的结构化数组。请保存为普通数值数组或 CSV 文件。',
  complexArray: '{{file}} 中是复数。请保存其实部或模。',
  objectArray: '{{file}} 中是经 pickle 序列化的 Python 对象。请用 astype(float) 转换（标签用 astype(str)）后重新保存。',
  unknownType: '无法读取 {{file}} 中的 NumPy 类型 {{type}}。请用 astype("float32") 转换。',
};
