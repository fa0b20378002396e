import { readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { profileOf } from '../../../src/data/profile';
import { MODELS, specOf } from '../../../src/models/registry';
import { SHIPPED, shippedFile, shippedOf } from '../../../src/models/shipped';
import { resolveSettings } from '../../../src/models/spec';
import { readModelFile } from '../../../src/runner/model-file';
import type { Run } from '../../../src/runner/run';
import { Session } from '../../../src/runner/session';
import { readLink, writeLink } from '../../../src/state/link';
import { openJudge } from '../../reproduce/judge';
import { builtIn, openRun } from '../../support/runs';

const DREAM = { count: 48, sweeps: 3, temperature: 1, from: 'best', round: 0, chain: 0 } as const;
const digits = await builtIn('mnist-small');
const judge = await openJudge(digits);
const shipped = async (id: string) => readModelFile(readFileSync(`public/${shippedFile(id)}`), id);

async function frames(run: Run, count: number, request = {}) {
  const views = [];
  while (views.length < count) views.push(await run.view('dream', { ...DREAM, ...request }));
  return views;
}

test('the judge tells varied digits from one digit, and copies from new ones', async () => {
  const pictures = (values: ArrayLike<number>, step: number) =>
    Float32Array.from({ length: 200 * 784 }, (_, at) => values[step * Math.floor(at / 784) * 784 + (at % 784)] / 255);
  expect(judge.accuracy()).toBeGreaterThan(0.88);
  expect(judge.variety(pictures(digits.test!.values, 1)).kinds).toBeGreaterThan(9);
  expect(judge.variety(pictures(digits.test!.values, 0))).toMatchObject({ kinds: expect.closeTo(1, 0), commonest: 1 });
  expect(await judge.novelty(pictures(digits.values, 1))).toBeLessThan(0.01);
  expect(await judge.novelty(pictures(digits.test!.values, 1))).toBeCloseTo(1, 1);
});

describe('the Dream panel', () => {
  test.each(['rbm', 'sparse-rbm'])('of %s never has half its chains in one class', async (model) => {
    const run = await openRun(model, digits, { epochs: 10 });
    await run.advance(Infinity);
    for (const { from, pictures } of await frames(run, 30)) {
      expect(from).toBe('data');
      expect(judge.variety(pictures).commonest).toBeLessThanOrEqual(0.5);
    }
  });

  test('nor has that of class-rbm', async () => {
    const run = await openRun('class-rbm', digits, { epochs: 25 });
    await run.advance(Infinity);
    const { values } = await run.view('classDreams', { sweeps: 3, classes: 10, each: 3, round: 0 });
    expect(judge.variety(values).commonest).toBeLessThanOrEqual(0.5);
  });

  test('stops chains from noise after the k sweeps that they were trained for, unless asked for that start', async () => {
    const run = await openRun('rbm', 'bars-and-stripes', { sampler: 'noise', k: 7 });
    expect((await frames(run, 6, { rest: 2 })).map(({ sweeps }) => sweeps)).toEqual([3, 6, 7, 7, 7, 3]);
    expect((await frames(run, 4, { from: 'noise' })).map(({ sweeps }) => sweeps)).toEqual([3, 6, 9, 12]);
  });

  test.each(['pcd', 'pt'])('goes on from the chains of %s, once there are any', async (sampler) => {
    const run = await openRun('rbm', digits, { sampler, hidden: 7, batch: 5, centring: false });
    expect(await run.view('dream', DREAM)).toMatchObject({ from: 'noise', starts: ['noise', 'data'] });
    await run.advance(2);
    expect(await run.view('dream', DREAM)).toMatchObject({ from: 'chains', count: DREAM.count });
  });
});

describe('a recipe', () => {
  const resolved = async (data: string, given: object) =>
    resolveSettings(specOf('rbm'), profileOf(await builtIn(data)), { ...given });

  test('yields to the settings that are given', async () => {
    expect(await resolved('mnist-small', { recipe: 'samples' })).toMatchObject({ sampler: 'pcd', centring: true });
    const given = { sampler: 'cd', hidden: 9, epochs: 0, rate: 0.3 };
    expect(await resolved('mnist-small', { recipe: 'samples', ...given })).toMatchObject(given);
  });

  test.each(
    ['tiny', 'blobs', 'topics', 'weather'].flatMap((data) => [
      [data, 'samples'],
      [data, 'features'],
    ]),
  )('has an end, and learns, on %s: %s', async (data, recipe) => {
    const run = await openRun('rbm', data, { recipe });
    const error = async () => (await run.measure({ rows: 200, quick: true })).reconstructionError;
    const before = await error();
    expect(run.remaining).toBeLessThan(Infinity);
    await run.advance(600);
    expect(await error()).toBeLessThan(before);
  });

  test('for features leaves most weights near 0', async () => {
    async function shareNearZero(given: object) {
      const run = await openRun('rbm', digits, { recipe: 'features', hidden: 36, epochs: 25, ...given });
      await run.advance(Infinity);
      const theta = await run.device.read(run.state.theta);
      return theta.filter((weight) => Math.abs(weight) < 0.002).length / theta.length;
    }
    const [plain, penalised] = [await shareNearZero({ l1: 0 }), await shareNearZero({})];
    expect(plain).toBeLessThan(0.1);
    expect(penalised).toBeGreaterThan(0.25);
  });
});

describe('shipped models', () => {
  test('there is one of every model, and each is of the model that it is listed under', async () => {
    expect(MODELS.filter(({ id }) => shippedOf(id).length === 0)).toEqual([]);
    for (const [id, model] of Object.entries(SHIPPED)) expect((await shipped(id)).model).toBe(model);
  });

  test('digits-rbm is small, and dreams all kinds of digits from noise', async () => {
    expect(statSync(`public/${shippedFile('digits-rbm')}`).size).toBeLessThanOrEqual(500_000);
    const run = await openRun('rbm', digits, {}, { saved: await shipped('digits-rbm') });
    const { from, pictures } = await run.view('dream', { ...DREAM, count: 150, lead: 400 });
    expect(from).toBe('noise');
    expect(judge.variety(pictures).kinds).toBeGreaterThan(8.5);
  });

  test('a link opens one as it was shipped, with what was changed after that', async () => {
    async function open(link: string) {
      const session = new Session(async () => digits, shipped);
      const { setup, problems } = readLink(link);
      expect([problems, await session.start({ ...setup, backend: 'wasm' })]).toEqual([[], {}]);
      return { session, setup };
    }
    const { session, setup } = await open('#/rbm?trained=digits-rbm');
    expect((await session.save()).checkpoint).toEqual((await shipped('digits-rbm')).checkpoint);
    const [{ chosen }] = (await session.save()).changes;
    await session.configure({ ...chosen, epochs: 5000, rate: 0.001 });
    const { changes } = await session.save();
    const link = writeLink({ setup: { ...setup, chosen: changes.at(-1)!.chosen, course: changes }, pace: 'max' });
    const stranger = (await open(link)).session;
    await Promise.all([session, stranger].map((each) => each.step('batch')));
    expect((await stranger.save()).checkpoint.state).toEqual((await session.save()).checkpoint.state);
    expect(readLink('#/dbm?trained=digits-rbm').problems).toHaveLength(1);
  });
});
