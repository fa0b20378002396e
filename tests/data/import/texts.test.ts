import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decadeOf, wordsIn } from '../../../src/data/formats/bag-of-words';
import { readFiles } from '../../../src/data/import/read-files';
import { sum } from '../../../src/learning/numbers';
import { Refusal } from '../../../src/locales/message';

const file = (path: string, text: string) => ({ path, bytes: new TextEncoder().encode(text) });

test('finds English and Chinese words, without stop words', () => {
  expect(wordsIn('The Navy’s 12 ships, and a café: SHIPS!')).toEqual(['navy', 'ships', 'café', 'ships']);
  expect(wordsIn('我们发展经济，RBM模型')).toEqual(['发展', '经济', 'rbm', '模型']);
});

test('reads class folders, and cuts a long text into passages', async () => {
  const { dataset } = await readFiles([
    file('set/sea/a.txt', 'ships sail. '.repeat(150)),
    file('set/land/b.txt', 'Wheat and more wheat'),
  ]);
  expect(dataset).toMatchObject({ rows: 4, columnNames: ['sail', 'ships', 'wheat'], classNames: ['land', 'sea'] });
  expect([...dataset.values]).toEqual([0, 0, 2, 50, 50, 0, 50, 50, 0, 50, 50, 0]);
  expect([...dataset.labels!]).toEqual([0, 1, 1, 1]);
});

test('takes decades from file names', async () => {
  const { dataset } = await readFiles([file('1863_a.txt', 'union army'), file('2009.txt', 'health care')]);
  expect(dataset.classNames).toEqual(['1860', '2000']);
  expect(['18630.txt', '0001.txt', 'a1863.txt'].map(decadeOf)).toEqual([undefined, undefined, undefined]);
});

test('leaves a table in a .txt to the table reader, and refuses too little text', async () => {
  expect((await readFiles([file('t.txt', 'height weight\n1.5 60\n1.8 75\n')])).preview.kind).toBe('table');
  await expect(readFiles([file('note.txt', 'nothing worth counting')])).rejects.toThrow('readingTexts.tooShort');
});

test('any text is counted or refused', async () => {
  const word = fc.oneof(
    fc.constantFrom('constructor', 'toString', '__proto__', '经济', 'tax'),
    fc.string({ unit: 'grapheme' }),
  );
  const text = fc
    .array(word, { maxLength: 200, size: 'max' })
    .map((words) => `${'opening '.repeat(600)}${words.join(' ')}`);
  const property = fc.asyncProperty(fc.array(text, { minLength: 1, maxLength: 3 }), async (texts) => {
    const reading = await readFiles(texts.map((one, i) => file(`${i}.txt`, one))).catch((error) => error);
    if (reading instanceof Refusal) return;
    expect(sum(reading.dataset.values)).toBe(texts.flatMap(wordsIn).length);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
