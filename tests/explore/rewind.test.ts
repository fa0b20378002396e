import { expect, it, vi } from 'vitest';
import type { Settings } from '../../src/models/options';
import { settingsAt } from '../../src/runner/saved';
import { Session, type Frame, type Setup } from '../../src/runner/session';
import { Timeline, TIMELINE_BYTES } from '../../src/runner/timeline';
import { readLink, writeLink } from '../../src/state/link';
import { builtIn, openRun } from '../support/runs';

const statusOf = async (session: Session) => (await session.frame([])).status;
const stateOf = async (session: Session) => (await session.save()).checkpoint.state;

async function playToEnd(session: Session) {
  session.setPace('max');
  session.play();
  await vi.waitUntil(async () => (await statusOf(session)).finished, { timeout: 60_000, interval: 10 });
  return stateOf(session);
}

/** Going to the present makes a checkpoint of it. */
async function stepAndMark(session: Session, updates: number) {
  for (let i = 0; i < updates; i++) await session.step('batch');
  await session.rewind(Infinity);
}

it.each<[string, Settings]>([
  ['rbm', { hidden: 7, sampler: 'pcd', optimizer: 'adam' }],
  ['dbn', { layers: '9-5' }],
])('%s repeats itself from every checkpoint, and branches from one', async (model, own) => {
  const chosen = { ...own, examples: 60, batch: 20, epochs: 4 };
  const session = new Session(builtIn);
  await session.start({ model, data: 'mnist-small', chosen, backend: 'wasm' });
  await stepAndMark(session, 4);
  await stepAndMark(session, 2);
  expect(await session.configure({ ...chosen, rate: 0.02 })).toBe(true);
  await stepAndMark(session, 3);
  const original = await playToEnd(session);

  for (const update of [9, 6, 4, 0]) {
    await session.rewind(update);
    expect((await statusOf(session)).update).toBe(update);
    expect(await playToEnd(session)).toEqual(original);
  }

  await session.rewind(0);
  await session.configure({ ...chosen, rate: 0.03 });
  expect((await statusOf(session)).checkpoints).toEqual([0]);
  expect(await playToEnd(session)).not.toEqual(original);
});

const DICE = { hidden: 4, batch: 1, rate: 0.1 };

/** With the latest that its frames have told. */
async function begin(chosen: Settings, data = 'dice', more?: Partial<Setup>) {
  const session = new Session(builtIn);
  const started = await session.start({ model: 'rbm', data, chosen, backend: 'wasm', ...more });
  const known: Partial<Frame> = {};
  async function look() {
    const told = Object.entries(await session.frame([])).filter(([, part]) => part);
    return { ...Object.assign(known, Object.fromEntries(told)) } as Required<Frame>;
  }
  return { session, look, ...started };
}

it('writes nothing when the cursor moves or the run is played again', async () => {
  const { session, look } = await begin(DICE);
  await stepAndMark(session, 3);
  await stepAndMark(session, 6);
  await session.configure({ ...DICE, rate: 0.2 });
  const before = await look();
  expect(before.backup.checkpoint.update).toBe(9);

  await session.rewind(3);
  await session.step('batch');
  await session.rewind(4);
  const after = await look();
  expect(after.status).toMatchObject({ update: 4, checkpoints: expect.arrayContaining([0, 3, 4, 9]) });
  expect(after.curves.reconstructionError!.updates.at(-1)).toBe(9);
  expect(after.info.runId).toBe(before.info.runId);
  expect(after.backup).toBe(before.backup);
  // A file holds the run as it stands, with no change lying in wait.
  expect(await session.save()).toMatchObject({ checkpoint: { update: 4 }, changes: [{ update: 0 }] });
});

it('makes a new run of a branch, and gives the old one its timeline back', async () => {
  const { session, look } = await begin(DICE);
  await stepAndMark(session, 3);
  await stepAndMark(session, 6);
  const old = await look();
  await session.rewind(3);
  await session.configure({ ...DICE, rate: 0.2 });
  const branch = await look();
  expect(branch.info.runId).not.toBe(old.info.runId);
  expect(branch.backup.checkpoint.update).toBe(3);

  await session.start({
    model: 'rbm',
    data: 'dice',
    chosen: {},
    backend: 'wasm',
    runId: old.info.runId,
    saved: old.backup,
  });
  expect((await look()).status.checkpoints).toEqual(old.status.checkpoints);
});

it('goes back from a divergence with the settings that stand, and replays none that did the harm', async () => {
  const chosen = { hidden: 5, visible: 'gaussian', rate: 0.005, epochs: 0 };
  const { session, look } = await begin(chosen, 'blobs');
  await stepAndMark(session, 2);
  await session.configure({ ...chosen, rate: 100 });
  await session.step('epoch');
  await vi.waitUntil(async () => (await look()).status.diverged, { timeout: 60_000, interval: 10 });
  await session.configure({ ...chosen, rate: 0.001 });
  const { status, backup } = await look();
  const lastGood = status.checkpoints.at(-1)!;
  expect(settingsAt(backup.changes, backup.checkpoint.update).settings.rate).toBe(0.001);

  await session.rewind(lastGood);
  const { tuning } = await look();
  expect(tuning.settings.rate).toBe(0.001);
  expect(tuning.changes.at(-1)!.update).toBe(lastGood);
});

it('puts the end that a schedule brings ahead of a run that is past it', async () => {
  const run = await openRun('rbm', 'dice', { ...DICE, batch: 6 });
  run.configure({ ...DICE, batch: 6, epochs: 0 });
  await run.advance(20_000);
  expect(run.configure({ ...DICE, batch: 6, schedule: 'linear' })).toBe(true);
  expect([run.remaining, run.chosen.epochs]).toEqual([20_000, 40_000]);
});

it('repeats a run from its link, with every change that was made on the way', async () => {
  const chosen = { ...DICE, epochs: 4 };
  const { session, look } = await begin(chosen);
  await session.edit({ name: 'theta', row: 1, column: 0, value: -2 });
  await stepAndMark(session, 3);
  await session.configure({ ...chosen, rate: 0.5 });
  await session.configure({ ...chosen, rate: 0.3, k: 2 });
  await stepAndMark(session, 4);
  await session.edit({ name: 'theta', row: 0, column: 2, value: 1.5 });
  await session.configure({ hidden: 4, batch: 1, epochs: 4, sampler: 'pcd' });
  const { changes: course, chosen: latest } = (await look()).tuning;
  const original = await playToEnd(session);

  const link = writeLink({
    setup: { model: 'rbm', data: 'dice', chosen: latest, course, backend: 'wasm' },
    pace: 'max',
  });
  const { setup, problems } = readLink(link);
  const stranger = await begin(setup.chosen, 'dice', setup);
  expect([problems, stranger.leftOut]).toEqual([[], undefined]);
  expect(await playToEnd(stranger.session)).toEqual(original);
});

it('names in its link the settings of a saved run that are no longer the defaults', async () => {
  const saved = await (await openRun('rbm', 'dice', { hidden: 13, rate: 0.123 })).save('dice');
  const { settings } = saved.changes[0];
  const { look } = await begin({}, 'dice', { saved: { ...saved, changes: [{ update: 0, settings, chosen: {} }] } });
  const { chosen } = (await look()).tuning;
  expect(chosen).toMatchObject({ hidden: 13, rate: 0.123 });
  expect((await openRun('rbm', 'dice', chosen)).settings).toEqual(settings);
});

it('leaves out of a link only the setting that clashes', async () => {
  const chosen = { hidden: 7, sampler: 'pt', dropout: 0.5, k: 3 };
  const { look, leftOut } = await begin(chosen, 'dice', { lenient: true });
  expect(leftOut?.key).toBe('settings.clash');
  expect((await look()).tuning.chosen).toEqual({ hidden: 7, sampler: 'pt', k: 3 });
});

it('thins checkpoints evenly to stay within the budget', () => {
  const timeline = new Timeline();
  const state = { theta: { rows: 1, columns: 1, values: new Float32Array(TIMELINE_BYTES / 4 / 10) } };
  for (let update = 0; update <= 1000; update++) timeline.add({ update, seconds: 0, state });
  const updates = timeline.checkpoints.map(({ update }) => update);
  expect([updates.length, updates[0], updates.at(-1)]).toEqual([10, 0, 1000]);
  expect(Math.max(...updates.slice(1).map((update, i) => update - updates[i]))).toBeLessThan(250);
});
