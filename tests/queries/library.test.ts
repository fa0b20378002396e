import { expect, test } from 'vitest';
import { idOfOwn } from '../../src/data/own';
import { builtInData, openModel, readData, startTraining, train } from '../../src/library';

const fileOf = (lines: string[]) => [{ path: 'people.csv', bytes: new TextEncoder().encode(lines.join('\n')) }];
const HEAD = 'id,height,weight,label';
const LINES = Array.from(
  { length: 21 },
  (_, i) => `P${i},${150 + ((i * 17) % 41)},${50 + ((i * 7) % 23)},${i === 2 ? '' : 'ab'[i % 2]}`,
);
const read = (lines: string[]) => readData(fileOf([HEAD, ...lines]), { skipUnlabelled: true });
const SMALL = { hidden: 3, batch: 4, epochs: 3 };

test('answers carry each row’s id, line and side of the split, in whatever order the rows come', async () => {
  const data = await read(LINES);
  const { model, metrics } = await train({ data, settings: SMALL });
  const columnsOf = async (lines: string[]) => {
    const { about, values } = await openModel(model.save()).score(await read(lines));
    return { ...Object.fromEntries(about.map(({ name, cells }) => [name, cells])), values } as Record<
      string,
      unknown[]
    > & { values: Float32Array };
  };
  const { id, line, heldOut, label, values } = await columnsOf(LINES);
  expect([id[2], line[2], label[2]]).toEqual(['P3', 5, 'b']);
  const errors = values.filter((_, at) => at % 2 === 1 && heldOut[at >> 1]);
  expect(errors).toHaveLength(4);
  expect(errors.reduce((a, b) => a + b) / 4).toBeCloseTo(metrics.reconstructionError, 5);
  expect((await columnsOf(LINES.toReversed())).heldOut).toEqual(heldOut.toReversed());
  expect((await columnsOf(['Q,1,2,a', 'R,3,4,b', 'S,5,7,b'])).heldOut).toEqual([true, true, true]);
  // Links and kept runs name a set by this id.
  expect(idOfOwn('people', data)).toBe(idOfOwn('people', { ...data, origins: undefined }));
});

test('a run that is aborted, saved and resumed ends where one left alone does', async () => {
  const data = await read(LINES);
  const settings = { ...SMALL, epochs: 40 };
  const shares: number[] = [];
  const { model: whole } = await train({ data, settings, onProgress: (share) => void shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);

  const training = await startTraining({ data, settings });
  const controller = new AbortController();
  await expect(training.run({ signal: controller.signal, onProgress: () => controller.abort('enough') })).rejects.toBe(
    'enough',
  );
  expect(training.updates).toBeLessThan(160);
  const resume = openModel((await training.model()).save());
  training.close();
  const { model } = await train({ data, resume });
  expect((await model.transform(data)).values).toEqual((await whole.transform(data)).values);
});

test('the seed fixes the samples, and bad input is refused in words', async () => {
  const data = await builtInData('bars-and-stripes');
  const { model } = await train({ data, settings: SMALL });
  const draw = async (seed: number) => (await model.sample({ n: 9, sweeps: 3, seed })).values;
  expect(await draw(2)).toEqual(await draw(2));
  expect(await draw(2)).not.toEqual(await draw(3));
  await expect(model.sample({ n: 0 })).rejects.toThrow('no value for n');
  await expect(model.sample({ n: 1, label: '3' })).rejects.toThrow('no label to clamp');
  await expect(model.sample({ n: 1, from: 'data' })).rejects.toThrow('need examples');
  await expect(model.score({ ...data, rows: 2 })).rejects.toThrow('was expected');
  await expect(builtInData('mnist')).rejects.toThrow('dist/data/mnist.npz');
  expect(() => openModel(Uint8Array.of(1, 2), 'notes.txt')).toThrow('notes.txt');
});
