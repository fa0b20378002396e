import { describe, test } from 'vitest';
import { BACKENDS } from '../../src/kernels/device';
import { compete, descendPenalty, tanhSlope, targetSlope } from '../../src/learning/penalties';
import { penalise } from '../../src/models/sparse-rbm/update';
import { deviceForSuite, expectClose, upload } from '../kernels/harness';
import { layer, map, randomGrid, sum, transpose, type Grid } from '../kernels/reference';
import { randomTheta, slopeOf, WORKED } from './enumerated';

const theta = randomTheta(1, 7, 5);
const v = randomGrid(2, 3, 7);
const qOf = (parameters: Grid, rows = v) => layer(rows, parameters, 'up', { kind: 'sigmoid' });
const meanOverRows = (values: Grid) => sum(values.flat()) / values.length;
const cosine = (a: number[], b: number[]) => sum(a.map((x, i) => x * b[i])) / Math.hypot(...a) / Math.hypot(...b);

const inhibition = v.map((row, r) => {
  const filters = transpose(theta.slice(0, -1)).slice(0, -1);
  const matches = filters.map((w) => cosine(row, w));
  const winner = matches.indexOf(Math.max(...matches));
  const s = filters.map((w) => cosine(filters[winner], w));
  const [low, high] = [Math.min(...s), Math.max(...s)];
  return s.map((own, j) => (j === winner ? 0 : (qOf(theta)[r][winner] * (own - low)) / (high - low)));
});

const PENALTIES = {
  target: (q: Grid) => sum(transpose(q).map((unit) => (0.1 - sum(unit) / unit.length) ** 2)),
  tanh: (q: Grid) => meanOverRows(map(q, (value) => Math.tanh(value / 0.3))),
  competitive: (q: Grid) => meanOverRows(map(q, (value, r, j) => inhibition[r][j] * value)),
};

describe.each(BACKENDS)('%s', (backend) => {
  const device = deviceForSuite(backend);
  const on = (values: Grid) => upload(device(), values);

  test.each(['target', 'tanh', 'competitive'] as const)('the %s step follows finite differences', async (penalty) => {
    const slope = slopeOf((moved) => PENALTIES[penalty](qOf(moved)), theta);
    const moves = (row: number) => penalty === 'competitive' || row === theta.length - 1;
    const settings = { penalty, strength: 4, target: 0.1, tanhScale: 0.3 };
    await expectClose(
      penalise(on(theta), on(v), on(qOf(theta)), settings, 0.5).theta,
      map(theta, (value, row, column) => value - (moves(row) ? 2 * slope[row][column] : 0)),
    );
  });

  test('the slopes give the gradient in W too', async () => {
    const slope = slopeOf((moved) => PENALTIES.tanh(qOf(moved)), theta);
    const stepped = descendPenalty(on(theta), tanhSlope(on(qOf(theta)), 0.3), 1, on(v));
    await expectClose(
      stepped,
      map(theta, (value, row, column) => value - slope[row][column]),
    );
  });

  test('the worked example, and no push at the target', async () => {
    await expectClose(tanhSlope(on(qOf(WORKED, [[1, 0, 1]])), 0.5), [[0.278591, 0.277255]]);
    await expectClose(targetSlope(on([[0.1], [0.3]]), 0.2), [[0], [0]]);
  });

  test('the competition ignores the lengths of the filters', async () => {
    const stretched = map(theta, (value, _, column) => value * 3 ** (column - 2));
    await expectClose(compete(on(stretched), on(v), on(qOf(theta))).inhibition, inhibition);
  });

  test('nothing is inhibited by a blank example, or among blank filters', async () => {
    const [q, none] = [on(qOf(theta)), map(inhibition, () => 0)];
    await expectClose(compete(on(theta), on(map(v, () => 0)), q).inhibition, none);
    await expectClose(compete(on(map(theta, () => 0)), on(v), q).inhibition, none);
  });
});
