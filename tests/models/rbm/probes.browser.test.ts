import { describe, expect, test } from 'vitest';
import type { Dataset } from '../../../src/data/dataset';
import { BACKENDS } from '../../../src/kernels/device';
import { mean } from '../../../src/learning/numbers';
import type { ViewRequests } from '../../../src/models/views';
import type { Run } from '../../../src/runner/run';
import { layer, map, sum, transpose, type Grid } from '../../kernels/reference';
import { enumerate, gridOf, statesOf, WORKED } from '../../learning/enumerated';
import { openRun } from '../../support/runs';

const ROWS = [[1, 0, 1], [1, 0, 1], [0, 1, 1], [0, 0, 0], ...Array.from({ length: 196 }, () => [1, 1, 0])];
const DATA: Dataset = { rows: ROWS.length, columns: 3, values: Uint8Array.from(ROWS.flat()), complete: true };
const DREAM = { count: 200, sweeps: 4, temperature: 1, from: 'noise', round: 0, chain: 0 } as const;

const expectNear = (actual: ArrayLike<number>, wanted: number[], tolerance = 1e-5) => {
  expect(actual.length).toBe(wanted.length);
  wanted.forEach((value, i) => expect(Math.abs(actual[i] - value)).toBeLessThan(tolerance));
};

/** The mean of each visible unit, with each state's probability weighted further by `weight`. */
function marginals(theta: Grid, weight: (v: number[]) => number = () => 1): number[] {
  const { states, p } = enumerate(theta);
  const weights = states.map((v, s) => p[s] * weight(v));
  return transpose(states).map((unit) => sum(unit.map((on, s) => on * weights[s])) / sum(weights));
}

async function repeated<View>(times: number, show: () => Promise<View>): Promise<View[]> {
  const views: View[] = [];
  while (views.length < times) views.push(await show());
  return views;
}

describe.each(BACKENDS)('probes on %s', (backend) => {
  async function worked(settings = {}, theta = WORKED): Promise<Run> {
    const run = await openRun('rbm', DATA, { hidden: 2, batch: 5, ...settings }, { backend });
    const stored = { rows: 4, columns: 3, values: Float32Array.from(theta.flat()) };
    run.restore({ update: 0, seconds: 0, state: { theta: stored } });
    return run;
  }

  test('a drawing and hand-set units get the conditionals of the model', async () => {
    const run = await worked();
    const drawn = await run.view('draw', { picture: [1, 0, 1], example: 0 });
    expectNear(drawn.h, [0.377541, 0.20587]);
    expectNear(drawn.vMean, layer([[0.377541, 0.20587]], WORKED, 'down', { kind: 'sigmoid' })[0]);
    const switched = await run.view('switches', { states: [0, 1], example: 0 });
    expectNear(switched.vMean, layer([[0, 1]], WORKED, 'down', { kind: 'sigmoid' })[0]);
    expect((await run.view('switches', { example: 200 })).h).toEqual(Float32Array.of(0, 0));
  });

  test.each<ViewRequests['repair']>([
    { example: 0, erased: [0, 1], noise: 0 },
    { example: 2, erased: [0], noise: 0.3 },
  ])('a repair of %j samples the posterior', async (request) => {
    const run = await worked();
    const views = (await repeated(60, () => run.view('repair', request))).slice(5);
    const { damaged } = views[0];
    const chance = (on: number, i: number) =>
      request.erased.includes(i) ? 1 : on === damaged[i] ? 1 - request.noise : request.noise;
    const posterior = marginals(WORKED, (v) => v.reduce((product, on, i) => product * chance(on, i), 1));
    expectNear(transpose(views.map(({ repaired }) => [...repaired])).map(mean), posterior, 0.03);
    expect(views.at(-1)!.sweeps).toBe(59);
  });

  test.each([1, 2.5])(
    'dreams at temperature %d sample the model with its energy divided by that',
    async (temperature) => {
      const run = await worked();
      const views = await repeated(12, () => run.view('dream', { ...DREAM, temperature }));
      const pictures = views.flatMap(({ pictures }) => gridOf(pictures, 3));
      expectNear(transpose(pictures).map(mean), marginals(map(WORKED, (value) => value / temperature)), 0.025);
      const { lag, fromItself, fromOthers } = views.at(-1)!.mixing;
      expect(lag).toBe(44);
      expect(Math.abs(fromItself - fromOthers)).toBeLessThan(0.08);
    },
  );

  test('chains that cannot mix stay like themselves and unlike each other', async () => {
    const run = await worked({}, [...Array.from({ length: 3 }, () => [20, 20, -20]), [-30, -30, 0]]);
    const { mixing } = (await repeated(5, () => run.view('dream', DREAM))).at(-1)!;
    expect(mixing.fromItself).toBeLessThan(0.01);
    expect(mixing.fromOthers).toBeGreaterThan(0.4);
  });

  test('the graph lists the model’s and the data’s probabilities, and follows an edit', async () => {
    const run = await worked();
    run.edit({ name: 'theta', row: 1, column: 0, value: -3 });
    const truth = enumerate(map(WORKED, (value, row, column) => (row === 1 && column === 0 ? -3 : value)));
    const { logZ, model, data } = await run.view('graph', {});
    expect(logZ).toBeCloseTo(truth.logZ, 5);
    expectNear(model, truth.p);
    expectNear(
      data,
      statesOf(3).map((state) => mean(ROWS.map((row) => Number(row.join() === state.join())))),
    );
  });

  test('a map of two-unit codes keeps their distances', async () => {
    const { points, shares } = await (await worked()).view('codeMap', {});
    const distances = (rows: Grid) => rows.slice(0, 5).map(([x, y]) => Math.hypot(x - rows[0][0], y - rows[0][1]));
    expectNear(distances(gridOf(points, 2)), distances(layer(ROWS, WORKED, 'up', { kind: 'sigmoid' })), 1e-4);
    expect(shares[0]).toBeGreaterThan(shares[1]);
    expect(sum(shares)).toBeCloseTo(1, 4);
  });

  test('the ladder shows every chance, and swaps for alternate pairs in turn', async () => {
    const run = await worked({ sampler: 'pt', temperatures: 4 });
    const turns = async () => (await run.view('chains', { count: 3 })).rungs.map(({ swap }) => swap?.accepted?.length);
    expect(await turns()).toEqual([3, undefined, 3, undefined]);
    await run.advance(1);
    expect(await turns()).toEqual([undefined, 3, undefined, undefined]);
    const { rungs } = await run.view('chains', { count: 3 });
    expect(rungs.map(({ beta }) => beta)).toEqual([0, 1 / 3, 2 / 3, 1]);
    for (const { swap } of rungs.slice(0, -1)) expect(swap!.chance).toBeGreaterThan(0.3);
  });

  test('probing leaves the run as it would have been, and holds no memory', async () => {
    const [probed, alone] = [await worked({ sampler: 'pcd' }), await worked({ sampler: 'pcd' })];
    const held = await repeated(3, async () => {
      await probed.view('dream', DREAM);
      await probed.view('repair', { example: 0, erased: [1], noise: 0 });
      await probed.view('health', {});
      await probed.advance(1);
      return probed.device.memory().resources;
    });
    expect(held[2]).toBe(held[1]);
    await alone.advance(3);
    expect((await probed.checkpoint()).state).toEqual((await alone.checkpoint()).state);
  });
});
