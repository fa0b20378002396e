import { expect, test } from 'vitest';
import { dot, rowOf } from '../../../src/learning/numbers';
import { openRun } from '../../support/runs';

const PIXELS = 784;

/** The share of `pictures` that are most like the mean, among `data`, of their own digit. */
function recognised(pictures: Float32Array, data: Float32Array, labels: Int32Array): number {
  const totals = Array.from({ length: 10 }, () => new Float64Array(PIXELS));
  labels.forEach((label, row) => rowOf(data, PIXELS, row).forEach((grey, i) => (totals[label][i] += grey)));
  const right = labels.filter((label, row) => {
    const likeness = totals.map((total) => dot(total, rowOf(pictures, PIXELS, row)) / Math.hypot(...total));
    return likeness[label] === Math.max(...likeness);
  });
  return right.length / labels.length;
}

test.each(['target', 'tanh', 'competitive'])(
  '%s halves the activation, and the digits stay recognisable',
  async (penalty) => {
    const run = await openRun('sparse-rbm', 'mnist-small', { penalty });
    await run.advance(1500);
    const { sparse, plain } = await run.view('sparsity', {});
    expect(sparse.mean).toBeLessThan(plain!.mean / 2);
    const { data, reconstructions } = await run.view('reconstructions', { count: run.test.rows });
    const [before, after] = [data, reconstructions].map((pictures) => recognised(pictures, data, run.test.labels!));
    expect(after).toBeGreaterThan(0.75 * before);
  },
);

test('the baseline is the plain RBM of the same seed, and so is the model at strength 0', async () => {
  const runs = [await openRun('rbm', 'letters'), await openRun('sparse-rbm', 'letters')];
  runs.push(await openRun('sparse-rbm', 'letters', { strength: 0, baseline: false }));
  const [plain, sparse, idle] = await Promise.all(
    runs.map(async (run) => {
      await run.advance(20);
      return (await run.checkpoint()).state;
    }),
  );
  expect(sparse.plain_theta).toEqual(plain.theta);
  expect(sparse.theta).not.toEqual(plain.theta);
  expect(idle).toEqual(plain);
});

test('the last phase shows the whole change that is then applied', async () => {
  const run = await openRun('sparse-rbm', 'letters', { penalty: 'competitive' });
  const filter = async () => (await run.view('filters', { first: 2, count: 1 })).weights;
  const [before, view] = [await filter(), await run.view('update', { phase: 99, unit: 2 })];
  const { units, strengths } = (await run.view('competition', { count: 3 }))!;
  await run.advance(1);
  expect(view.title.key).toBe('sparse-rbm.phase');
  (await filter()).forEach((weight, i) => expect(weight - before[i]).toBeCloseTo(view.boxes.change.values[i], 6));
  expect(new Set(units).size).toBe(4);
  expect(strengths).toEqual(strengths.toSorted((a, b) => b - a));
});
