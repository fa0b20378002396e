import { describe, expect, test } from 'vitest';
import { BACKENDS, type Activation } from '../../src/kernels/device';
import { deviceForSuite, expectClose, INPUT_KINDS, randomInput, SIZES, upload, type Size } from './harness';
import * as reference from './reference';
import { randomGrid, type GridActivation } from './reference';

const KINDS = ['linear', 'sigmoid', 'relu'] as const;

describe.each(BACKENDS)('layers on %s', (backend) => {
  const device = deviceForSuite(backend);

  function uploadActivation({ kind, beta, base }: GridActivation): Activation {
    return { kind, beta: Array.isArray(beta) ? upload(device(), beta) : beta, base: base && upload(device(), base) };
  }

  describe.each(INPUT_KINDS)('%s input', (inputKind) => {
    test.each<Size>([...SIZES, [4096, 5, 3], [2, 784, 17]])(
      '%i rows, %i visible, %i hidden',
      async (rows, visible, hidden) => {
        const parameters = randomGrid(1, visible + 1, hidden + 1, -0.25, 0.25);
        const uploaded = upload(device(), parameters);
        for (const direction of ['up', 'down'] as const) {
          const { matrix, values } = randomInput(device(), inputKind, 2, rows, direction === 'up' ? visible : hidden);
          await expectClose(
            device().layer(matrix, uploaded, direction, { kind: 'linear' }),
            reference.layer(values, parameters, direction, { kind: 'linear' }),
          );
        }
      },
    );
  });

  describe.each(KINDS)('%s', (kind) => {
    const [rows, visible, hidden] = [5, 25, 13];
    const [betas, base] = [randomGrid(3, rows, 1), randomGrid(4, 1, hidden, -2, 2)];

    test.each<[string, GridActivation]>([
      ['alone', { kind }],
      ['with a base alone', { kind, base }],
      ['with one β', { kind, beta: 0.375 }],
      ['with β = 0 and a base', { kind, beta: 0, base }],
      ['with a β for each row', { kind, beta: betas }],
      ['with a β for each row and a base', { kind, beta: betas, base }],
    ])('%s, in a layer and by itself', async (_, activation) => {
      const parameters = randomGrid(5, visible + 1, hidden + 1, -1, 1);
      const input = randomInput(device(), 'binary', 6, rows, visible);
      await expectClose(
        device().layer(input.matrix, upload(device(), parameters), 'up', uploadActivation(activation)),
        reference.layer(input.values, parameters, 'up', activation),
      );
      const x = randomGrid(7, rows, hidden, -12, 12);
      await expectClose(
        device().activate(upload(device(), x), uploadActivation(activation)),
        reference.activate(x, activation),
      );
    });
  });

  test.each(INPUT_KINDS)('leaves the bias out on request, for %s input', async (kind) => {
    const parameters = randomGrid(13, 38, 6, -1, 1);
    const W = parameters.slice(0, -1).map((row) => row.slice(0, -1));
    for (const [direction, weights] of [
      ['up', W],
      ['down', reference.transpose(W)],
    ] as const) {
      const { matrix, values } = randomInput(device(), kind, 14, 7, weights.length);
      await expectClose(
        device().layer(matrix, upload(device(), parameters), direction, { kind: 'linear', withoutBias: true }),
        reference.product(values, weights),
      );
    }
  });

  test.each(SIZES)('combines two %i × %i matrices value by value', async (rows, columns) => {
    const [x, y] = [
      randomInput(device(), 'binary', 15, rows, columns),
      randomInput(device(), 'signed', 16, rows, columns),
    ];
    await expectClose(
      device().combine(x.matrix, y.matrix, { one: 0.5, x: 2, y: -3, xy: 5, xyy: -7 }),
      reference.map(y.values, (y, row, column) => 0.5 - 3 * y + x.values[row][column] * (2 + 5 * y - 7 * y * y)),
    );
  });

  test.each(INPUT_KINDS)('reads a window of a %s matrix', async (kind) => {
    const { matrix, values } = randomInput(device(), kind, 17, 9, 45);
    const read = async (window: object) => [...(await device().read(matrix, window))];
    expect(await read({ row: 2, rows: 5, column: 3, columns: 37 })).toEqual(
      values.slice(2, 7).flatMap((row) => row.slice(3, 40)),
    );
    expect(await read({ column: 44 })).toEqual(values.map((row) => row[44]));
    expect(await read({ row: 7, rows: 1 })).toEqual(values[7]);
  });

  test('a sigmoid leaves nothing in the padding for the next product to pick up', async () => {
    const [input, parameters] = [randomGrid(8, 3, 5), randomGrid(9, 6, 10, -1, 1)];
    const uploaded = upload(device(), parameters);
    const sigmoid = { kind: 'sigmoid' } as const;
    await expectClose(
      device().layer(device().layer(upload(device(), input), uploaded, 'up', sigmoid), uploaded, 'down', sigmoid),
      reference.layer(reference.layer(input, parameters, 'up', sigmoid), parameters, 'down', sigmoid),
    );
  });

  test.each(SIZES)('sums softplus over %i × %i', async (rows, columns) => {
    const x = randomGrid(10, rows, columns, -8, 8);
    for (const beta of [0, 0.25, 1]) {
      await expectClose(device().softplusSums(upload(device(), x), beta), reference.softplusSums(x, beta));
    }
  });

  test('takes a binary matrix wherever it takes another', async () => {
    const { matrix, values } = randomInput(device(), 'binary', 11, 33, 37);
    await expectClose(device().activate(matrix, { kind: 'sigmoid' }), reference.activate(values, { kind: 'sigmoid' }));
    await expectClose(device().softplusSums(matrix, 1), reference.softplusSums(values, 1));
  });

  test('sigmoid and softplus hold at extremes', async () => {
    const x = [[-1e4], [-100], [-20], [0], [20], [100], [1e4]];
    const matrix = upload(device(), x);
    await expectClose(device().activate(matrix, { kind: 'sigmoid' }), reference.activate(x, { kind: 'sigmoid' }));
    await expectClose(device().softplusSums(matrix, 1), reference.softplusSums(x, 1));
  });

  test('a NaN weight shows in its own unit and in no other', async () => {
    const parameters = randomGrid(12, 4, 4);
    parameters[1][2] = NaN;
    const output = device().layer(upload(device(), [[0.5, 0.5, 0.5]]), upload(device(), parameters), 'up', {
      kind: 'linear',
    });
    expect([...(await device().read(output))].map(Number.isNaN)).toEqual([false, false, true]);
  });
});
