import { encode as encodePng } from 'fast-png';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { writeNpy } from '../../../src/data/formats/npy';
import { writeNpz } from '../../../src/data/formats/npz';
import { readFiles, type Choices } from '../../../src/data/import/read-files';
import { concat, idx, npy, pgm, refusalOf } from '../formats/samples';

type Files = Record<string, Uint8Array>;

const read = (files: Files, choices?: Choices) =>
  readFiles(
    Object.entries(files).map(([path, bytes]) => ({ path, bytes })),
    choices,
  );
const array = (shape: number[], ...values: number[]) => ({ shape, values: Float64Array.from(values) });
const x = array([2, 2], 1, 2, 3, 4);

describe('archives', () => {
  const table = strToU8('a,b\n1,2\n3,4\n');
  it.each([
    ['t.zip', zipSync({ 't.csv': table }, { level: 0 })],
    ['t.csv.gz', gzipSync(table, { level: 0 })],
  ])('refuses %s with one digit changed', async (name, bytes) => {
    expect((await read({ [name]: bytes })).dataset.rows).toBe(2);
    const changed = bytes.with(Buffer.from(bytes).indexOf('3,4'), '7'.charCodeAt(0));
    expect(await refusalOf(() => read({ [name]: changed }))).toMatchObject({ key: 'damaged', file: name });
  });

  it('reads every member of a gzip, and checks each', async () => {
    const bytes = concat(
      ...[table, strToU8('5,6\n'.repeat(9000)), new Uint8Array()].map((part) => gzipSync(part, { level: 0 })),
    );
    expect((await read({ 't.gz': bytes })).dataset.rows).toBe(9002);
    const changed = bytes.with(Buffer.from(bytes).indexOf('3,4'), '7'.charCodeAt(0));
    expect(await refusalOf(() => read({ 't.gz': changed }))).toMatchObject({ key: 'damaged' });
  });
});

describe('encodings', () => {
  const GBK = { 猫: [0xc3, 0xa8], 狗: [0xb9, 0xb7] };

  /** Two class folders whose names are these bytes, with no word of their encoding. */
  function zipNamed(...names: ArrayLike<number>[]): Uint8Array {
    const standIns = names.map(({ length }, i) => 'YZ'[i].repeat(length));
    let text = Buffer.from(
      zipSync(Object.fromEntries(standIns.map((name) => [`${name}/1.pgm`, pgm(1, 1, [0])])), { level: 0 }),
    ).toString('latin1');
    standIns.forEach(
      (name, i) => (text = text.replaceAll(`${name}/`, `${String.fromCharCode(...Array.from(names[i]))}/`)),
    );
    return new Uint8Array(Buffer.from(text, 'latin1'));
  }
  const classesIn = async (files: Files, choices?: Choices) => new Set((await read(files, choices)).dataset.classNames);

  it('reads a table in the encoding that is chosen, and refuses it in another', async () => {
    const files = { 't.csv': concat(strToU8('a,label\n1,'), GBK.猫, strToU8('\n5,'), GBK.狗) };
    expect(await refusalOf(() => read(files))).toMatchObject({ key: 'notText' });
    expect(await refusalOf(() => read(files, { encoding: 'utf-8' }))).toMatchObject({ key: 'notInEncoding' });
    expect(await classesIn(files, { encoding: 'gbk' })).toEqual(new Set('猫狗'));
    const wide = { 't.txt': new Uint8Array(Buffer.from('\ufeffa\tlabel\n1\t猫\n5\t狗', 'utf16le')) };
    expect(await classesIn(wide, { encoding: 'utf-16le', delimiter: 'tab' })).toEqual(new Set('猫狗'));
  });

  it('reads the names in a zip', async () => {
    expect(await classesIn({ 'a.zip': zipNamed(strToU8('猫'), strToU8('狗')) })).toEqual(new Set('猫狗'));
    const windows = { 'a.zip': zipNamed(GBK.猫, GBK.狗) };
    expect(await refusalOf(() => read(windows))).toMatchObject({ key: 'namesNotText' });
    expect(await classesIn(windows, { encoding: 'gbk' })).toEqual(new Set('猫狗'));
    const marked = { 'a.zip': zipSync({ 'é/1.pgm': pgm(1, 1, [0]), '狗/1.pgm': pgm(1, 1, [0]) }) };
    expect(await classesIn(marked, { encoding: 'gbk' })).toEqual(new Set('é狗'));
  });
});

describe('arrays', () => {
  it.each([
    [[2, 8, 9, 3], (at: number) => at % 3],
    [[2, 3, 8, 9], (at: number) => Math.floor(at / 72) % 3],
  ])('makes the colour pictures %j grey', async (shape, channelOf) => {
    // The first is red and the second green.
    const values = new Uint8Array(432).map((_, at) => (channelOf(at) === Math.floor(at / 216) ? 200 : 0));
    const { dataset } = await read({ 'c.npy': writeNpy({ shape, values }) });
    expect(dataset.image).toEqual({ height: 8, width: 9 });
    expect(dataset.values).toEqual(new Uint8Array(144).fill(60).fill(117, 72));
  });

  it('gives the training and test parts the same classes', async () => {
    const parts = { x_test: array([1, 1, 2], 0.5, NaN), y_test: array([1], 2), y_train: array([2], 10, 3) };
    const { dataset } = await read({ 'a.npz': writeNpz({ ...parts, x_train: { ...x, shape: [2, 1, 2] } }) });
    expect(dataset).toEqual({
      rows: 2,
      columns: 2,
      values: Uint8Array.of(1, 2, 3, 4),
      classNames: ['2', '3', '10'],
      labels: Int32Array.of(2, 1),
      test: { rows: 1, values: Float32Array.of(0.5, NaN), labels: Int32Array.of(0) },
    });
  });

  it('takes the arrays it is told to, with one-hot labels', async () => {
    const bytes = writeNpz({ x, other: array([2, 1], 8, 9), hot: array([2, 2], 0, 1, 1, 0) });
    const { dataset } = await read({ 'a.npz': bytes }, { array: 'other', labels: 'hot' });
    expect(dataset).toMatchObject({ values: Uint8Array.of(8, 9), labels: Int32Array.of(1, 0) });
  });

  it('is not stopped by an unreadable array that it does not need', async () => {
    const { notes } = await read({ 'a.npz': zipSync({ 'x.npy': writeNpy(x), 'meta.npy': npy('|O', [1], [0]) }) });
    expect(notes).toContainEqual({ key: 'importing.unusedArrays', values: { names: 'meta' } });
  });

  const list = (...values: number[]) => writeNpy(array([values.length], ...values));
  const sparse = (format: string, places: Files) =>
    zipSync({
      ...places,
      'format.npy': npy('|S3', [1], strToU8(format)),
      'shape.npy': list(3, 2),
      'data.npy': list(7, 4, 5),
    });

  it.each([
    ['csr', { 'indptr.npy': list(0, 1, 1, 3), 'indices.npy': list(0, 1, 1) }],
    ['csc', { 'indptr.npy': list(0, 1, 3), 'indices.npy': list(0, 2, 2) }],
    ['coo', { 'row.npy': list(0, 2, 2), 'col.npy': list(0, 1, 1) }],
  ])('reads a SciPy matrix in the layout %s', async (format, places) => {
    const { dataset } = await read({ 'a.npz': sparse(format, places) });
    expect(dataset).toEqual({ rows: 3, columns: 2, values: Uint8Array.of(7, 0, 0, 0, 0, 9) });
  });

  it.each([
    ['dia', {}, 'sparseLayout'],
    ['csr', {}, 'damaged'],
    ['csr', { 'indptr.npy': list(0, 2, 1, 3), 'indices.npy': list(0, 1, 1) }, 'damaged'],
    ['coo', { 'row.npy': list(0, 1, 2), 'col.npy': list(0, 2, 1) }, 'damaged'],
  ])('refuses a SciPy matrix that it cannot follow (%s)', async (format, places, key) => {
    expect(await refusalOf(() => read({ 'a.npz': sparse(format, places) }))).toMatchObject({ key });
  });

  it('pairs IDX files by their names', async () => {
    const { dataset } = await read({
      'train-labels-idx1-ubyte.gz': gzipSync(idx([1], [7])),
      'train-images-idx3-ubyte.gz': gzipSync(idx([1, 2, 2], [1, 2, 3, 4])),
    });
    expect(dataset).toMatchObject({ image: { height: 2, width: 2 }, classNames: ['7'] });
  });

  it.each(['dog\ncat', 'id,label\n1,dog\n2,cat\n', 'kind\ndog\ncat', '1.0e+00\n0.0e+00', '1 0', '0,1\n1,0'])(
    'takes labels from the file %j',
    async (text) => {
      const { dataset } = await read({ 'a.npy': writeNpy(x), 'b.txt': strToU8(text) }, { labels: 'b.txt' });
      expect(dataset.labels).toEqual(Int32Array.of(1, 0));
    },
  );
});

describe('pictures', () => {
  const folders = {
    'set/s10/1.pgm': pgm(2, 1, [1, 2]),
    'set/s2/2.pgm': pgm(4, 1, [10, 20, 30, 50]),
    'set/s2/1.pgm': pgm(2, 1, [3, 4]),
    'set/README': strToU8('Faces'),
    '__MACOSX/set/._1.pgm': Uint8Array.of(0, 5),
  };

  it.each([
    ['folders', folders],
    ['a zip', { 'set.zip': zipSync(folders) }],
  ])('reads classes from %s', async (_, files) => {
    const { dataset, preview } = await read(files);
    expect(dataset).toMatchObject({ classNames: ['s2', 's10'], labels: Int32Array.of(0, 0, 1) });
    expect([[...dataset.values], preview]).toMatchObject([[3, 4, 15, 40, 1, 2], { resized: 1 }]);
  });

  it('takes test/ beside train/ as the test part', async () => {
    const [dark, light] = [pgm(1, 1, [0]), pgm(1, 1, [9])];
    const { dataset } = await read({ 'test/b/1.pgm': light, 'train/a/1.pgm': dark, 'train/b/1.pgm': dark });
    expect(dataset).toMatchObject({ rows: 2, test: { values: Uint8Array.of(9), labels: Int32Array.of(1) } });
  });

  it.each([
    ['train/a train/b val/a val/b test/a', { rows: 4, classNames: ['a', 'b'], test: { rows: 1 } }],
    ['train/a train/b valid/b', { rows: 2, test: { labels: Int32Array.of(1) } }],
    ['seg_train/seg_train/a seg_train/seg_train/b seg_test/seg_test/b', { classNames: ['a', 'b'], test: { rows: 1 } }],
    ['a/train b/train b/test', { classNames: ['a', 'b'], test: { labels: Int32Array.of(1) } }],
    ['train/car train/train test/train', { classNames: ['car', 'train'], test: { labels: Int32Array.of(1) } }],
    ['car test_tube train', { rows: 3, classNames: ['car', 'test_tube', 'train'] }],
    ['train/a train/b test', { rows: 2, classNames: ['a', 'b'], test: { rows: 1 } }],
  ])('tells parts from classes in %s', async (folders, expected) => {
    const { dataset } = await read(
      Object.fromEntries(folders.split(' ').map((folder) => [`set/${folder}/1.pgm`, pgm(1, 1, [0])])),
    );
    expect(dataset).toMatchObject(expected);
    expect(dataset.groups).toBeUndefined();
  });

  it('leaves out no picture for its name, and names the descriptions that it leaves out', async () => {
    const pictures = ['license/license_1.pgm', 'terms/terms_1.pgm', 'terms/readme.pgm'].map((path) => [
      path,
      pgm(1, 1, [0]),
    ]);
    const { dataset, notes } = await read({ ...Object.fromEntries(pictures), 'TERMS.txt': strToU8('None') });
    expect(dataset).toMatchObject({ rows: 3, classNames: ['license', 'terms'] });
    expect(notes).toContainEqual({ key: 'importing.unusedFiles', values: { files: 1, names: 'TERMS.txt' } });
    expect((await read({ 'terms.csv': strToU8('1,2'), README: strToU8('3,4\n5,6') })).dataset.rows).toBe(1);
  });

  it('keeps every grey of a 16-bit picture, on the scale of the others', async () => {
    const deep = encodePng({
      width: 1000,
      height: 1,
      channels: 1,
      depth: 16,
      data: Uint16Array.from(Array(1000).keys()),
    });
    const { values } = (await read({ 'a.pgm': pgm(1000, 1, Array(1000).fill(200)), 'b.png': deep })).dataset;
    expect([new Set(values).size, values[0], values[1257]]).toEqual([1001, 200, 1]);
  });

  it('reduces large pictures, or resizes as it is told', async () => {
    const files = { 'a.pgm': pgm(400, 200, Array(80_000).fill(7)) };
    expect((await read(files)).dataset.image).toEqual({ height: 32, width: 64 });
    expect((await read(files, { image: { height: 1, width: 3 } })).dataset.values).toEqual(Uint8Array.of(7, 7, 7));
  });
});

/** A zip whose directory claims that its one entry unpacks to 2 GB. */
function overstatedZip(): Uint8Array {
  const bytes = zipSync({ a: strToU8('1') }, { level: 0 });
  new DataView(bytes.buffer).setUint32(Buffer.from(bytes).indexOf('PK\x01\x02') + 24, 2 ** 31, true);
  return bytes;
}

it.each<[string, Files, Choices?]>([
  ['empty', { 'a.npy': new Uint8Array() }],
  ['mislabelled', { 'a.npz': strToU8('1,2') }],
  ['mislabelled', { 'a/1.pgm': pgm(1, 1, [0]), 'a/2.png': strToU8('oops') }],
  ['unsupported', { 'a.csv': strToU8('%PDF-1.4') }],
  ['unsupported', { 'a.docx': zipSync({ 'word/document.xml': strToU8('<?xml?>') }) }],
  ['arff', { 'a.txt': strToU8(`${'% About it\n'.repeat(99)}@RELATION r\n@attribute a numeric\n@data\n1\n2`) }],
  ['libsvm', { a: strToU8('1 3:0.5 9:-1e-3 # one\n2\n-1 2:1\n') }],
  ['notText', { 'a.csv': Uint8Array.of(0xff, 0xfe, 49, 0) }],
  ['damaged', { 'a.npz': writeNpz({ x }).subarray(0, 100) }],
  ['unpacksTooLarge', { 'a.zip': overstatedZip() }],
  ['nestedArchive', { 'a.zip': zipSync({ 'b.zip': zipSync({ 'c.csv': strToU8('1') }) }) }],
  ['severalFiles', { 'a.csv': strToU8('1'), 'b.csv': strToU8('2') }],
  ['outsideClassFolders', { 'a/1.pgm': pgm(1, 1, [0]), '2.pgm': pgm(1, 1, [0]) }],
  ['infinite', { 'a.npy': writeNpy(array([1, 1], 1e300)) }],
  ['allMissing', { 'a.npy': writeNpy(array([1, 1], NaN)) }],
  ['labelCount', { 'a.npz': writeNpz({ x, y: array([3], 0, 1, 0) }) }],
  ['labelNotWhole', { 'a.npz': writeNpz({ x, y: array([2], 0.5, 1) }) }],
  ['noSuchName', { 'a.npz': writeNpz({ x }) }, { array: 'z' }],
  ['notTable', { 'a.npy': writeNpy(x) }, { labelColumns: ['1'] }],
])('refuses with %s', async (key, files, choices) => {
  expect(await refusalOf(() => read(files, choices))).toMatchObject({ key });
});
