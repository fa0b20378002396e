import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readFiles, type Choices } from '../../../src/data/import/read-files';
import type { Sketch } from '../../../src/data/import/reading';
import { refusalOf, xlsx } from '../formats/samples';

const read = (text: string, choices?: Choices) => readFiles([{ path: 't.csv', bytes: strToU8(text) }], choices);
const datasetOf = async (text: string, choices?: Choices) => (await read(text, choices)).dataset;
const noteKeys = async (text: string) => (await read(text)).notes.map(({ key }) => key);
const lines = (count: number, line: (row: number) => unknown) =>
  Array.from({ length: count }, (_, row) => line(row)).join('\n');

const CLEAN = 'a,b,kind\n1.5,2000,cat\n-3,4.25,dog\n7,0.5,cat\n';
const EXPECTED = {
  rows: 3,
  columns: 2,
  values: Float32Array.of(1.5, 2000, -3, 4.25, 7, 0.5),
  columnNames: ['a', 'b'],
  labels: Int32Array.of(0, 1, 0),
  classNames: ['cat', 'dog'],
};

describe('a table as people save it', () => {
  it.each([
    ['clean', CLEAN],
    ['with a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['with CR alone', CLEAN.replaceAll('\n', '\r')],
    ['with tabs', CLEAN.replaceAll(',', '\t')],
    ['aligned with spaces', CLEAN.replaceAll(',', '   ').replaceAll('\n', '\n  ')],
    ['with semicolons and decimal commas', CLEAN.replaceAll(',', ';').replaceAll('.', ',').replace('2000', '2.000')],
    ['with thousands marked', CLEAN.replace('2000', '"2,000"')],
    ['under a title', `Pets, by weight\nExported,2024\n\n${CLEAN}`],
    ['under a padded title', `Pets,,\n,,\n${CLEAN}`],
    ['with a row of units', CLEAN.replace('\n', '\nkg,cm,\n')],
    ['with empty rows and columns', CLEAN.replaceAll('\n', ',,\n\n,,,,\n')],
    [
      'with a total and a footnote',
      `${CLEAN}5.5,2004.75,\nSource: us\n`.replace(/^/gm, ',').replace(',5.5', 'Total,5.5'),
    ],
    ['with the header as a comment', `# ${CLEAN}`],
    ['with the header repeated', CLEAN.replace('7,', 'a,b,kind\n7,')],
    ['with the index of pandas', ',a,b,kind\n0,1.5,2000,cat\n5,-3,4.25,dog\n2,7,0.5,cat\n'],
    ['with the row names of R', '"a" "b" "kind"\n"1" 1.5 2000 "cat"\n"2" -3 4.25 "dog"\n"3" 7 0.5 "cat"\n'],
    ['with unquoted commas in a text', 'note,a,b,kind\nx,1.5,2000,cat\nold, lame,-3,4.25,dog\ny,7,0.5,cat\n'],
  ])('%s', async (_, text) => {
    expect(await datasetOf(text)).toEqual(EXPECTED);
  });

  it('with a row that has no label, once that is to be left out', async () => {
    const text = CLEAN.replace('-3', '9,9,\n-3');
    await expect(read(text, { labelColumns: ['kind'] })).rejects.toThrow('importing.missingLabel');
    const { dataset, notes } = await read(text, { labelColumns: ['kind'], skipUnlabelled: true });
    expect(dataset).toEqual(EXPECTED);
    expect(notes).toContainEqual({ key: 'importing.unlabelledLeftOut', values: { lines: '3' } });
  });

  it('as a workbook with a cover sheet', async () => {
    const data = [['Pets'], [], ['a', 'b', 'kind'], [1.5, 2000, 'cat'], [-3, '4.25', 'dog'], [7, 0.5, 'cat']];
    const formatted = '<row r="1048576"><c r="XFD1048576" s="0"/></row>';
    const { dataset, preview } = await readFiles([
      { path: 't.xlsx', bytes: xlsx({ Cover: [['Hello']], Data: data }, formatted) },
    ]);
    expect(dataset).toEqual(EXPECTED);
    expect(preview).toMatchObject({ sheet: 'Data', sheets: ['Cover', 'Data'] });
  });
});

describe('a workbook', () => {
  const rows = [
    ['a', 'b', 'c'],
    [1.5, 0.5, 2.5],
  ];
  const lastRow = (...cells: string[]) => `<row r="3">${cells.join('')}</row>`;

  it('gives durations in days', async () => {
    const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[hh]:mm"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="46"/><xf numFmtId="164"/></cellXfs></styleSheet>`;
    const cells = [...'ABC'].map((letter, style) => `<c r="${letter}3" s="${style}"><v>1.25</v></c>`);
    const parts = unzipSync(xlsx({ Data: rows }, lastRow(...cells)));
    const links = 'xl/_rels/workbook.xml.rels';
    const link =
      '<Relationship Id="s" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/styles" Target="styles.xml"/>';
    parts[links] = strToU8(new TextDecoder().decode(parts[links]).replace('</Rel', `${link}</Rel`));
    const bytes = zipSync({ ...parts, 'xl/styles.xml': strToU8(styles) });
    expect([...(await readFiles([{ path: 't.xlsx', bytes }])).dataset.values]).toEqual([
      1.5, 0.5, 2.5, 1.25, 1.25, 1.25,
    ]);
  });

  it.each(['<v></v>', '<v/>', ''])('is refused where a formula has no value: %j', async (value) => {
    const last = lastRow('<c r="A3"><f>1+1</f><v>2</v></c>', `<c r="B3"><f>A3*2</f>${value}</c>`);
    const bytes = xlsx({ Data: rows }, last);
    expect(await refusalOf(() => readFiles([{ path: 't.xlsx', bytes }]))).toMatchObject({
      key: 'uncomputed',
      line: 3,
      column: 'b',
    });
  });
});

describe('columns', () => {
  it('shows each role with its reason', async () => {
    const { preview } = await read('编号,身高,备注,类别\n7,1.5,好,甲\n3,,差,乙');
    expect(preview).toMatchObject({
      header: true,
      columns: [
        { name: '编号', role: 'ignored', why: { key: 'importing.why.id' } },
        { name: '身高', role: 'feature', missing: 1 },
        { name: '备注', role: 'ignored', why: { key: 'importing.why.text' } },
        { name: '类别', role: 'label' },
      ],
      firstRows: [
        ['7', '1.5', '好', '甲'],
        ['3', '', '差', '乙'],
      ],
    });
  });

  it('leaves out unnamed row numbers, says so, and keeps them on request', async () => {
    const text = lines(6, (row) => [row + 1, row % 2, 0.5]);
    expect((await datasetOf(text)).columns).toBe(2);
    expect(await noteKeys(text)).toContain('importing.idsLeftOut');
    expect((await datasetOf(text, { featureColumns: ['1'] })).columns).toBe(3);
  });

  it('finds one-hot labels, but not among unnamed binary features', async () => {
    const text = 'v,ok,bad\n0.5,1,0\n0.1,0,1\n0.7,1,0';
    expect(await datasetOf(text)).toMatchObject({ classNames: ['ok', 'bad'], labels: Int32Array.of(0, 1, 0) });
    expect((await datasetOf('1,1,0\n1,0,1\n0,1,0')).labels).toBeUndefined();
  });

  it.each([true, false])('reads digits with a label before the pixels (header: %s)', async (header) => {
    const pixels = Array.from({ length: 64 }, (_, pixel) => pixel);
    const names = header ? `label,${pixels.map((pixel) => `pixel${pixel}`)}\n` : '';
    const dataset = await datasetOf(names + lines(3, (row) => [9 - row, ...pixels.map((pixel) => (pixel % 7) * 40)]));
    expect(dataset).toMatchObject({ rows: 3, image: { height: 8, width: 8 }, classNames: ['7', '8', '9'] });
    expect(dataset.values).toBeInstanceOf(Uint8Array);
  });

  it('takes numbers as names only where something shows that they are', async () => {
    const namesIn = async (text: string) => (await datasetOf(text)).columnNames;
    expect(await namesIn('32,33,DX\n0.5,0.1,0\n0.2,0.3,1')).toEqual(['32', '33']);
    expect(await namesIn('0,1\n0.5,0.1\n0.2,0.3')).toEqual(['0', '1']);
    expect(await namesIn('0,1\n1,0\n1,1')).toBeUndefined();
  });

  it('reads -999 as missing unless the column goes that low', async () => {
    expect((await datasetOf('a,b\n-999,-999\n5,-500')).values).toEqual(Float32Array.of(NaN, -999, 5, -500));
  });

  it('keeps markup and formulas as text, and points out classes that look alike', async () => {
    const text = 'v,label\n1,<b>x</b>\n5,=1+1\n2,cat\n3,Cat';
    expect((await datasetOf(text)).classNames).toEqual(['<b>x</b>', '=1+1', 'cat', 'Cat']);
    expect(await noteKeys(text)).toContain('importing.classesAlike');
  });
});

it.each<[Choices, string, object]>([
  [{ header: true }, '5,3\n1,2', { rows: 1, columnNames: ['5', '3'] }],
  [{ labelColumns: ['last'] }, '5,1.0\n1,1\n2,10\n2,2', { columns: 1, classNames: ['1', '2', '10'] }],
  [{ labelColumns: [] }, 'a,label\n1,2', { columns: 2 }],
  [{ ignoredColumns: ['b'] }, 'a,b\n1,2\n3,4\n5,x', { columnNames: ['a'] }],
  [{ missing: ['x'] }, 'a,b\n1,2\n5,x', { values: Float32Array.of(1, 2, 5, NaN) }],
  [{ decimal: 'comma' }, 'a;b\n1,250;2', { values: Float32Array.of(1.25, 2) }],
  [{ transpose: true }, '1 2 3\n4 5 6', { rows: 3, values: Uint8Array.of(1, 4, 2, 5, 3, 6) }],
  [{ image: { height: 1, width: 2 } }, '5,3', { image: { height: 1, width: 2 } }],
])('follows %j', async (choices, text, expected) => {
  expect(await datasetOf(text, choices)).toMatchObject(expected);
});

it.each<[string, object, Choices?]>([
  ['\n\n', { key: 'empty' }],
  ['a,b\n', { key: 'noRows' }],
  ['a,b\nx,y', { key: 'noNumericColumn', line: 2 }],
  ['id,label\n1,2', { key: 'noFeatures' }],
  ['a,b\n1,2\n3,4\n5', { key: 'raggedRow', line: 4, found: 1, expected: 2 }],
  ['a,b\n1,2,3\n4,5,6\n4,5,6', { key: 'raggedRow', line: 2 }],
  ['a,b\n1,2\n\n3,oops\n5,6', { key: 'notNumber', line: 4, column: 'b', text: 'oops' }],
  ['oops,0.7,0.2\n1,2,3\n4,5,6', { key: 'headerInDoubt', line: 1 }],
  ['a;b\n1,250;2', { key: 'ambiguousNumber', line: 2, text: '1,250' }],
  ['a;b\n1.250;2', { key: 'ambiguousNumber', line: 2, text: '1.250' }],
  ['a,b\n1,2\n1e99,2', { key: 'infiniteCell', line: 3 }],
  ['a,b\n1,2\n3,"4\n5,6', { key: 'badQuote', line: 3 }],
  ['a,label\n1,x\n2,', { key: 'missingLabel', line: 3 }],
  ['a,b\n1,2', { key: 'noSuchColumn', name: 'c' }, { labelColumns: ['c'] }],
  ['a,b\n1,2', { key: 'imageShape', columns: 2 }, { image: { height: 2, width: 2 } }],
])('refuses %j', async (text, expected, choices) => {
  expect(await refusalOf(() => read(text, choices))).toMatchObject({ file: 't.csv', ...expected });
});

it('refuses tables beyond the limits', async () => {
  expect(await refusalOf(() => read('1\n'.repeat(2_000_001)))).toMatchObject({ key: 'tooManyRows' });
  expect(await refusalOf(() => read('1,'.repeat(70_000)))).toMatchObject({ key: 'tooManyColumns' });
  const bytes = xlsx({ Data: [[1]] }, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>');
  expect(await refusalOf(() => readFiles([{ path: 't.xlsx', bytes }]))).toMatchObject({ cell: 'XFD1048576' });
});

it('groups the rows of a subject, however long its id', async () => {
  const text = `subject,a\n${lines(12, (row) => `${20_240_000_001 + (row >> 1)},${row / 7}`)}`;
  expect((await datasetOf(text)).groups).toEqual(Int32Array.from({ length: 12 }, (_, row) => row >> 1));
  expect((await datasetOf(text, { ignoredColumns: ['subject'] })).groups).toBeUndefined();
});

it('shows a table that it refuses, so that the reading can be corrected', async () => {
  const sketch: Sketch = {};
  const files = [{ path: 't.csv', bytes: strToU8('a,b\n1,2\n3,oops\n5,6\n') }];
  expect(await refusalOf(() => readFiles(files, {}, sketch))).toMatchObject({ key: 'notNumber', line: 3 });
  expect(sketch.preview).toMatchObject({
    columns: [{ name: 'a' }, { name: 'b' }],
    firstRows: [
      ['1', '2'],
      ['3', 'oops'],
      ['5', '6'],
    ],
  });
});
