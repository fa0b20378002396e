import fc from 'fast-check';
import { encode as encodePng } from 'fast-png';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { encode as encodeJpeg } from 'jpeg-js';
import { expect, it } from 'vitest';
import { writeNpz } from '../../../src/data/formats/npz';
import { readFiles } from '../../../src/data/import/read-files';
import { say } from '../../../src/locales/i18n';
import { Refusal } from '../../../src/locales/message';
import { FUZZ, idx, npy, pgm, xlsx } from '../formats/samples';

/** Whatever the bytes, the result is a consistent data set or a refusal that can be put into words. */
async function expectDatasetOrRefusal(bytes: Uint8Array, header?: boolean): Promise<void> {
  const result = await readFiles([{ path: 'a', bytes }], { header }).catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  for (const message of result instanceof Refusal ? [result.reason] : result.notes) {
    expect(say(message)).not.toMatch(/\{\{\w|undefined|importing\./);
  }
  if (result instanceof Refusal) return;
  const { rows, columns, values, labels, classNames } = result.dataset;
  expect(values.length).toBeGreaterThan(0);
  expect(values.length).toBe(rows * columns);
  expect(values.some((value) => Math.abs(value) === Infinity)).toBe(false);
  if (labels) expect(labels.filter((label) => classNames?.[label] !== undefined)).toHaveLength(rows);
}

const picture = { width: 2, height: 2, data: new Uint8Array(16).fill(99) };
const SAMPLES = {
  npy: npy('>f4', [2, 2], Array(16).fill(63), true),
  npz: writeNpz({ x: { shape: [2, 1], values: Uint8Array.of(1, 2) }, y: { shape: [2], values: Uint8Array.of(0, 1) } }),
  sparse: zipSync(
    {
      'format.npy': npy('|S3', [1], strToU8('csr')),
      ...Object.fromEntries(
        Object.entries({ shape: [2, 2], data: [3, 4], indptr: [0, 1, 2], indices: [1, 0] }).map(([name, values]) => [
          `${name}.npy`,
          npy('|u1', [values.length], values),
        ]),
      ),
    },
    { mtime: new Date(2000, 0, 1) },
  ),
  idx: idx([1, 2, 2], [1, 2, 3, 4]),
  gzip: gzipSync(idx([1, 2, 2], [1, 2, 3, 4]), { mtime: 0 }),
  pgm: pgm(2, 2, [1, 2, 3, 4]),
  'plain pgm': strToU8('P2 2 2 9 1 2 3 4'),
  png: encodePng(picture),
  jpeg: encodeJpeg(picture).data,
  xlsx: xlsx({
    Data: [
      ['a', 'label'],
      [1.5, 'x'],
    ],
  }),
  csv: strToU8('id,a,"b",label\n1,0.5,2,x\n2,1.5,,y\n'),
};

it.each(Object.entries(SAMPLES))('survives a damaged %s file', async (_, sample) => {
  const edits = fc.array(fc.tuple(fc.nat(sample.length - 1), fc.nat(255)), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(edits, fc.option(fc.nat(sample.length), { nil: undefined, freq: 2 }), (changes, length) => {
      const bytes = Uint8Array.from(sample);
      for (const [at, byte] of changes) bytes[at] = byte;
      return expectDatasetOrRefusal(bytes.slice(0, length));
    }),
    FUZZ,
  );
});

it('survives any jumble of cells', async () => {
  const cell = fc.constantFrom(
    '0',
    '1',
    '1',
    '2.5',
    '1,250',
    '',
    '',
    'x',
    'label',
    'id',
    '#',
    'Total',
    'Average',
    '0110',
    'y',
    '"',
    '-999',
    'inf',
  );
  const rows = fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(
      rows,
      fc.constantFrom(',', ';', ' '),
      fc.constantFrom(undefined, true, false),
      (table, gap, header) => expectDatasetOrRefusal(strToU8(table.map((cells) => cells.join(gap)).join('\n')), header),
    ),
    { ...FUZZ, numRuns: 3000 },
  );
});
