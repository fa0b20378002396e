import { describe, expect, test } from 'vitest';
import { BACKENDS } from '../../src/kernels/device';
import type { Matrix } from '../../src/kernels/matrix';
import { contrastiveDivergence, contrastOf } from '../../src/learning/contrastive';
import { mean } from '../../src/learning/numbers';
import { hiddenGiven, visibleGiven } from '../../src/learning/rbm';
import { centre, foldHiddenBias, slideOffset, unfoldDirection } from '../../src/learning/reparameterise';
import * as units from '../../src/learning/units';
import { deviceForSuite, expectClose, expectExactly, randomInput, upload } from '../kernels/harness';
import { grid, layer, map, randomGrid, sample, softplus, sum, transpose, type Grid } from '../kernels/reference';
import { gridOf, randomTheta, rbmOf, slopeOf } from './enumerated';

const [ROWS, VISIBLE, HIDDEN] = [7, 5, 3];
const THETA = randomTheta(1, VISIBLE, HIDDEN);
const linear = (input: Grid, direction: 'up' | 'down') => layer(input, THETA, direction, { kind: 'linear' });

/** The same machine for v → 1 − v: (W, b, c) → (−W, −b, c + Wᵀ1). */
const flipped = (theta: Grid) =>
  map(theta, (value, row, column) =>
    row < VISIBLE ? -value : column < HIDDEN ? sum(transpose(theta)[column]) : value,
  );

describe.each(BACKENDS)('units on %s', (backend) => {
  const device = deviceForSuite(backend);
  const rowsOf = async (matrix: Matrix) => gridOf(await device().read(matrix), matrix.columns);
  const states = (key: number, columns: number, rows = ROWS) => randomInput(device(), 'binary', key, rows, columns);

  test('Gaussian visibles are their input plus unit noise', async () => {
    const h = states(2, HIDDEN);
    const v = visibleGiven(rbmOf(device(), THETA, { visible: units.gaussianUnits }), h.matrix);
    await expectClose(v.mean, linear(h.values, 'down'));
    await expectClose(v.sample(9), sample(linear(h.values, 'down'), 'gaussian', 9), 1e-3);
  });

  test('rectified hiddens pass their input on, with noise before the cut', async () => {
    const v = states(3, VISIBLE);
    const h = hiddenGiven(rbmOf(device(), THETA, { hidden: units.rectifiedUnits }), v.matrix);
    await expectClose(h.mean, layer(v.values, THETA, 'up', { kind: 'relu' }));
    await expectClose(h.sample(9), sample(linear(v.values, 'up'), 'rectified', 9), 1e-3);
  });

  test('counts keep each document’s total, and their statistics are the slope of −F', async () => {
    const documents = map(randomGrid(4, ROWS, VISIBLE, 0, 4), Math.floor);
    const v = upload(device(), documents);
    const plain = rbmOf(device(), THETA, { visible: units.countUnits(v) });
    const { data, model } = contrastiveDivergence({ ...plain, theta: foldHiddenBias(plain.theta) }, v, {
      k: 2,
      key: 1,
    });
    expect((await rowsOf(model.v)).map(sum)).toEqual(documents.map(sum));

    const minusF = (theta: Grid, counts: number[]) => {
      const inputs = transpose(theta).map((column) => sum(counts.map((count, i) => count * column[i])));
      return inputs[HIDDEN] + sum(inputs.slice(0, HIDDEN).map((x, j) => softplus(x + sum(counts) * theta[VISIBLE][j])));
    };
    const slope = slopeOf((theta) => mean(documents.map((counts) => minusF(theta, counts))), THETA);
    await expectClose(unfoldDirection(device().statistics([data])), slope, 1e-4);
  });

  test('dropout masks the same units in both phases, and scales the way down afterwards', async () => {
    const v = states(5, VISIBLE, 400);
    const rbm = rbmOf(device(), THETA, { hidden: units.withDropout(units.binaryUnits, 0.7, 8) });
    const { data, model, sweeps } = contrastiveDivergence(rbm, v.matrix, { k: 1, key: 2 });
    const mask = map(await rowsOf(data.h), Math.ceil);
    expect(mean(mask.flat())).toBeCloseTo(0.7, 1);
    const masked = (h: Grid) => map(h, (value, row, column) => value * mask[row][column]);
    await expectClose(data.h, masked(layer(v.values, THETA, 'up', { kind: 'sigmoid' })));
    await expectClose(model.h, masked(layer(await rowsOf(model.v), THETA, 'up', { kind: 'sigmoid' })));
    await expectExactly(sweeps[0].hSample, masked(await rowsOf(sweeps[0].hSample)));

    const h = states(6, HIDDEN);
    const used = rbmOf(device(), THETA, { visible: units.afterDropout(units.binaryUnits, 0.7) });
    const scaled = map(h.values, (value) => 0.7 * value);
    await expectClose(visibleGiven(used, h.matrix).mean, layer(scaled, THETA, 'down', { kind: 'sigmoid' }));
  });

  test('a centred step commutes with flipping the data, and a plain one does not', async () => {
    const lambda = upload(device(), randomGrid(7, 1, HIDDEN));
    async function directions(theta: Grid, [v0, v1, mu]: Grid[]) {
      const rbm = rbmOf(device(), theta);
      const [data, vSample] = [v0, v1].map((v) => upload(device(), v));
      const terms = contrastOf(data, hiddenGiven(rbm, data).mean, { vSample, hMean: hiddenGiven(rbm, vSample).mean });
      const plain = device().statistics([terms.data, terms.model]);
      return { plain, centred: centre(plain, upload(device(), mu), lambda) };
    }
    const given = [states(8, VISIBLE).values, states(9, VISIBLE).values, randomGrid(10, 1, VISIBLE)];
    const before = await directions(THETA, given);
    const after = await directions(
      flipped(THETA),
      given.map((values) => map(values, (value) => 1 - value)),
    );
    await expectClose(after.centred, flipped(await rowsOf(before.centred)));
    await expect(expectClose(after.plain, flipped(await rowsOf(before.plain)), 0.01)).rejects.toThrow('not');
  });

  test('the hidden offset slides a hundredth of the way to the batch’s mean', async () => {
    const hMean = upload(
      device(),
      grid(3, 2, (row, column) => column * row * 0.3),
    );
    await expectClose(slideOffset(upload(device(), [[0.5, 0.5]]), hMean), [[0.495, 0.498]]);
  });
});
