import { describe, expect, test } from 'vitest';
import { BACKENDS } from '../../src/kernels/device';
import { release, tidy } from '../../src/kernels/matrix';
import { permutation } from '../../src/kernels/random';
import { deviceForSuite, expectClose, expectExactly, SIZES, upload } from './harness';
import { grid, map, randomGrid, sample } from './reference';

describe.each(BACKENDS)('data on %s', (backend) => {
  const device = deviceForSuite(backend);

  test.each(SIZES)('reads back what was uploaded, %i × %i', async (rows, columns) => {
    const values = randomGrid(1, rows, columns, -1e6, 1e6);
    await expectExactly(upload(device(), values), values);
  });

  test('a read outlives its matrix, even when the memory is reused', async () => {
    const read = tidy(() => device().read(upload(device(), [[1, 2, 3]])));
    upload(device(), [[4, 5, 6]]);
    expect([...(await read)]).toEqual([1, 2, 3]);
  });

  test('an upload and a read are copies', async () => {
    const values = Float32Array.of(1, 2, 3, 4);
    const matrix = device().upload(1, 4, values);
    values.fill(0);
    (await device().read(matrix)).fill(0);
    await expectExactly(matrix, [[1, 2, 3, 4]]);
  });

  describe.each(['bytes', 'floats'] as const)('a table of %s', (storage) => {
    function gatherFrom(bytes: number[][], binary: boolean, count: number, key?: number) {
      const [rows, columns] = [bytes.length, bytes[0].length];
      const shares = map(bytes, (byte) => Math.fround(byte / 255));
      const values = storage === 'bytes' ? Uint8Array.from(bytes.flat()) : Float32Array.from(shares.flat());
      const order = permutation(3, rows);
      const table = device().table({ rows, columns, values, binary });
      const matrix = device().gather(table, device().order(order), 2, count, key);
      return { matrix, batch: [...order.subarray(2, 2 + count)].map((row) => shares[row]) };
    }

    test.each(SIZES)('gives grey rows, plain or sampled, %i × %i', async (count, columns) => {
      const bytes = map(randomGrid(2, count + 3, columns, 0, 256), Math.floor);
      const plain = gatherFrom(bytes, false, count);
      await expectClose(plain.matrix, plain.batch, 1e-7);
      for (const key of [0, -77]) {
        const sampled = gatherFrom(bytes, false, count, key);
        expect(sampled.matrix.binary).toBe(true);
        await expectExactly(sampled.matrix, sample(sampled.batch, 'bernoulli', key));
      }
    });

    test.each(SIZES)('gives binary rows unchanged, %i × %i', async (count, columns) => {
      const bytes = map(randomGrid(4, count + 3, columns), (u) => (u < 0.3 ? 255 : 0));
      for (const key of [undefined, 5]) {
        const { matrix, batch } = gatherFrom(bytes, true, count, key);
        expect(matrix.binary).toBe(true);
        await expectExactly(matrix, batch);
      }
    });
  });

  test('reaches the end of a table as large as MNIST and of an order of 2 million', async () => {
    const [rows, columns, length] = [60_000, 784, 2_000_000];
    const picked = [0, 41, 31_337, rows - 1];
    const bytes = grid(picked.length, columns, (row, column) => (37 * row + 11 * column) % 256);
    const values = new Uint8Array(rows * columns);
    picked.forEach((row, n) => values.set(bytes[n], row * columns));
    const rowNumbers = new Int32Array(length).fill(1);
    rowNumbers.set(picked, length - picked.length);

    const table = device().table({ rows, columns, values, binary: false });
    const order = device().order(rowNumbers);
    const batch = device().gather(table, order, length - picked.length, picked.length);
    release([table, order]);
    await expectClose(
      batch,
      map(bytes, (byte) => byte / 255),
    );
  });
});
