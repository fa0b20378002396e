import { describe, expect, test } from 'vitest';
import { BACKENDS } from '../../src/kernels/device';
import type { Matrix } from '../../src/kernels/matrix';
import { withLabels } from '../../src/learning/classification';
import { hiddenGiven } from '../../src/learning/rbm';
import { binaryUnits, gaussianUnits } from '../../src/learning/units';
import { sampleDown, sampleUp, sleep, wake } from '../../src/learning/wake-sleep';
import { deviceForSuite, expectClose, randomInput, upload } from '../kernels/harness';
import { grid, map, sum, type Grid } from '../kernels/reference';
import { logDown, logTop, logUp } from './beliefs';
import { distanceFrom, gridOf, randomTheta, rbmOf, slopeOf, statesOf, withoutCorner } from './enumerated';

const ROWS = 5;
const DRAWS = 8000;

const read = async (matrix: Matrix) => gridOf(await matrix.device.read(matrix), matrix.columns);
const thetasOf = (widths: number[]) => widths.slice(1).map((width, l) => randomTheta(l + 1, widths[l], width, 1.5));

describe.each(BACKENDS)('a belief network on %s', (backend) => {
  const device = deviceForSuite(backend);
  const wayOf = (thetas: Grid[], bottom = binaryUnits) => ({
    thetas: thetas.map((each) => upload(device(), each)),
    bottom,
  });
  const repeated = (row: number[]) =>
    upload(
      device(),
      grid(DRAWS, row.length, (_, i) => row[i]),
    );

  test.each([binaryUnits, gaussianUnits])('wakes and sleeps up the gradients, over $kind data', async (bottom) => {
    const widths = [7, 5, 3];
    const thetas = thetasOf(widths);
    const gaussian = bottom === gaussianUnits;
    const layers = widths.map((width, l) =>
      randomInput(device(), l > 0 ? 'binary' : gaussian ? 'signed' : 'grey', 9 + l, ROWS, width),
    );
    const h = layers.map(({ matrix }) => matrix);
    const [woken, slept] = [wake, sleep].map((rule) => rule(wayOf(thetas, bottom), h));
    for (const [l, theta] of thetas.entries()) {
      const [below, above] = [layers[l].values, layers[l + 1].values];
      const logP = (G: Grid) => sum(below.map((row, r) => logDown(G, row, above[r], gaussian && l === 0))) / ROWS;
      const logQ = (R: Grid) => sum(below.map((row, r) => logUp(R, row, above[r]))) / ROWS;
      await expectClose(device().statistics([woken[l].ascent]), slopeOf(logP, theta), 1e-4);
      await expectClose(device().statistics([slept[l].ascent]), slopeOf(logQ, theta), 1e-4);
    }
  });

  test('draws each way with the enumerated probabilities', async () => {
    const thetas = thetasOf([3, 2, 3]);
    const given = [1, 0, 1];
    const states = statesOf(5);
    const joined = async (a: Matrix, b: Matrix) => {
      const [left, right] = await Promise.all([read(a), read(b)]);
      return left.map((row, r) => [...row, ...right[r]]);
    };
    const [, h1, h2] = sampleUp(wayOf(thetas), repeated(given), 1);
    const q = states.map((s) =>
      Math.exp(logUp(thetas[0], given, s.slice(0, 2)) + logUp(thetas[1], s.slice(0, 2), s.slice(2))),
    );
    expect(distanceFrom({ states, p: q }, await joined(h1, h2))).toBeLessThan(0.035);

    const [v, middle] = sampleDown(wayOf(thetas), repeated(given), 2);
    const p = states.map((s) =>
      Math.exp(logDown(thetas[1], s.slice(3), given) + logDown(thetas[0], s.slice(0, 3), s.slice(3))),
    );
    expect(distanceFrom({ states, p }, await joined(v, middle))).toBeLessThan(0.035);
  });

  test.each<{ labels: number[]; beta: number }>([
    { labels: [0, 1, 2], beta: 1 },
    { labels: [0, 1, 2], beta: 0.6 },
    { labels: [2], beta: 1 },
    { labels: [1], beta: 1.7 },
  ])('has the enumerated p(h | v) at the top, over labels $labels at β = $beta', async ({ labels, beta }) => {
    const theta = randomTheta(1, 5, 3);
    const classes = withoutCorner(map(randomTheta(2, 3, 3, 3), (value, row) => (row < 3 ? value : 0)));
    const v = [1, 0, 1, 1, 0];
    const states = statesOf(3);
    const weights = states.map((h) => sum(labels.map((t) => Math.exp(beta * logTop(theta, classes, v, t, h)))));
    const p = weights.map((weight) => weight / sum(weights));

    const clamped = labels.length === 1 ? repeated([0, 1, 2].map((t) => Number(t === labels[0]))) : undefined;
    const rbm = withLabels({ ...rbmOf(device(), theta), classes: upload(device(), classes) }, clamped);
    const hidden = hiddenGiven(rbm, repeated(v), { beta });
    await expectClose(
      hidden.mean,
      grid(DRAWS, 3, (_, j) => sum(states.map((h, s) => p[s] * h[j]))),
      1e-4,
    );
    expect(distanceFrom({ states, p }, await read(hidden.sample(3)))).toBeLessThan(0.02);
  });
});
