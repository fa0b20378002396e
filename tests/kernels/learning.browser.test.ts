import { describe, expect, test } from 'vitest';
import { BACKENDS, type Learnable } from '../../src/kernels/device';
import { make, release } from '../../src/kernels/matrix';
import { permutation } from '../../src/kernels/random';
import { randomLearnable, referenceUpdate, RULE, update } from './contrastive-divergence';
import {
  deviceForSuite,
  expectClose,
  randomInput,
  SIZES,
  upload,
  uploadLearnable,
  uploadTable,
  type InputKind,
  type Size,
} from './harness';
import * as reference from './reference';
import { randomGrid, type GridLearnable } from './reference';

/** The kinds of v and h in each term. */
const TERM_KINDS: [InputKind, InputKind][][] = [
  [['binary', 'grey']],
  [['signed', 'binary']],
  [
    ['binary', 'grey'],
    ['binary', 'binary'],
  ],
  [
    ['grey', 'grey'],
    ['binary', 'signed'],
  ],
  [
    ['binary', 'grey'],
    ['signed', 'signed'],
  ],
];

async function expectLearnable(actual: Learnable, expected: GridLearnable): Promise<void> {
  expect(actual.moments).toHaveLength(expected.moments.length);
  await expectClose(actual.parameters, expected.parameters);
  for (const [n, moment] of actual.moments.entries()) await expectClose(moment, expected.moments[n]);
}

describe.each(BACKENDS)('learning on %s', (backend) => {
  const device = deviceForSuite(backend);

  /** The second term has fewer rows, as when there are fewer chains than examples. */
  function randomTerms(kinds: [InputKind, InputKind][], firstRows: number, visible: number, hidden: number) {
    const parts = kinds.map(([vKind, hKind], n) => {
      const rows = Math.max(1, firstRows - 2 * n);
      const v = randomInput(device(), vKind, 1 + n, rows, visible);
      const h = randomInput(device(), hKind, 3 + n, rows, hidden);
      return { v, h, scale: (n === 0 ? 1 : -1) / rows };
    });
    const values = parts.map(({ v, h, scale }) => ({ v: v.values, h: h.values, scale }));
    return {
      values,
      terms: parts.map(({ v, h, scale }) => ({ v: v.matrix, h: h.matrix, scale })),
      expected: reference.statistics(values),
    };
  }

  test.each<Size>([...SIZES, [257, 6, 5], [8192, 5, 3]])(
    'statistics of %i rows, %i visible, %i hidden',
    async (rows, visible, hidden) => {
      for (const kinds of TERM_KINDS) {
        const { terms, expected } = randomTerms(kinds, rows, visible, hidden);
        await expectClose(device().statistics(terms), expected);
      }
    },
  );

  test.each(SIZES)(
    'spares the bias of the other way: %i rows, %i visible, %i hidden',
    async (rows, visible, hidden) => {
      const { terms, expected } = randomTerms(TERM_KINDS[0], rows, visible, hidden);
      const only = (only: 'up' | 'down') => device().statistics(terms.map((term) => ({ ...term, only })));
      await expectClose(
        only('up'),
        reference.map(expected, (value, _, column) => (column === hidden ? 0 : value)),
      );
      await expectClose(
        only('down'),
        reference.map(expected, (value, row) => (row === visible ? 0 : value)),
      );
    },
  );

  describe.each([0, 1, 2])('with %i moments', (moments) => {
    test.each(SIZES)('steps with %i rows, %i visible, %i hidden', async (rows, visible, hidden) => {
      const before = randomLearnable(visible, hidden, moments);
      const from = uploadLearnable(device(), before);
      for (const kinds of [TERM_KINDS[0], TERM_KINDS[3]]) {
        const { terms, expected } = randomTerms(kinds, rows, visible, hidden);
        await expectLearnable(device().step(from, terms, RULE), reference.step(before, expected, RULE));
      }
      const whole = randomGrid(5, visible + 1, hidden + 1, -1, 1);
      await expectLearnable(device().step(from, upload(device(), whole), RULE), reference.step(before, whole, RULE));
      await expectLearnable(device().step(from, [], RULE), reference.step(before, undefined, RULE));
      await expectLearnable(from, before);
    });

    test.each(SIZES)('steps about offsets with %i rows, %i visible, %i hidden', async (rows, visible, hidden) => {
      const before = randomLearnable(visible, hidden, moments);
      const from = uploadLearnable(device(), before);
      const { terms, values } = randomTerms(TERM_KINDS[3], rows, visible, hidden);
      const [mu, lambda] = [randomGrid(21, 1, visible), randomGrid(22, 1, hidden)];
      const none = ([row]: number[][]) => row.map(() => 0);
      const [ofVisible, ofHidden] = [{ visible: upload(device(), mu) }, { hidden: upload(device(), lambda) }];
      for (const [offsets, ...about] of [
        [{ ...ofVisible, ...ofHidden }, mu[0], lambda[0]],
        [ofVisible, mu[0], none(lambda)],
        [ofHidden, none(mu), lambda[0]],
      ] as const) {
        const expected = reference.centredStep(before, values, RULE, ...about);
        await expectLearnable(device().step(from, terms, RULE, offsets), expected);
      }
    });

    test.each(['binary', 'grey', 'gaussian'] as const)('runs CD-1 on 13 %s rows at batch 10', async (units) => {
      const data = randomGrid(6, 13, 25);
      const rowNumbers = permutation(7, 13);
      const [table, order] = [uploadTable(device(), data), device().order(rowNumbers)];
      let expected = randomLearnable(25, 9, moments);
      let actual = uploadLearnable(device(), expected);
      for (const [start, count] of [
        [0, 10],
        [10, 3],
        [0, 10],
      ]) {
        const from = actual;
        actual = make(() => update(device(), from, { table, order, start, count }, units));
        release(from);
        const batch = [...rowNumbers.subarray(start, start + count)].map((row) => data[row]);
        expected = referenceUpdate(expected, batch, units);
      }
      await expectLearnable(actual, expected);
    });
  });

  test('with epsilon 0, the 0 / 0 of the padding reaches no later product', async () => {
    const rule = { ...RULE, epsilon: 0 };
    const before = randomLearnable(5, 2, 2);
    const { parameters } = device().step(uploadLearnable(device(), before), [], rule);
    const input = randomGrid(8, 3, 2);
    await expectClose(
      device().layer(upload(device(), input), parameters, 'down', { kind: 'linear' }),
      reference.layer(input, reference.step(before, undefined, rule).parameters, 'down', { kind: 'linear' }),
    );
  });

  test('updates leave no resource behind, and soon take no more memory', async () => {
    const table = uploadTable(device(), randomGrid(9, 13, 25));
    const batch = { table, order: device().order(permutation(1, 13)), start: 0, count: 13 };
    let learnable = uploadLearnable(device(), randomLearnable(25, 9, 2));
    const memoryAfter = (updates: number) => {
      for (let done = 0; done < updates; done++) {
        const from = learnable;
        learnable = make(() => update(device(), from, batch, 'binary'));
        release(from);
      }
      return device().memory();
    };
    const { resources } = device().memory();
    const settled = memoryAfter(3);
    expect(settled.resources).toBe(resources);
    expect(memoryAfter(30)).toEqual(settled);
    release([learnable, batch]);
    expect(device().memory().resources).toBe(resources - 5);
    await expect(device().finish()).resolves.toBeUndefined();
  });
});
