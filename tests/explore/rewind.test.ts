import { expect, it, vi } from 'vitest';
import type { Settings } from '../../src/models/options';
import { Session } from '../../src/runner/session';
import { Timeline, TIMELINE_BYTES } from '../../src/runner/timeline';
import { builtIn } from '../support/runs';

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

it('thins checkpoints evenly to stay within the budget', () => {
  const timeline = new Timeline();
  const state = { theta: { rows: 1, columns: 1, values: new Float32Array(TIMELINE_BYTES / 4 / 10) } };
  for (let update = 0; update <= 1000; update++) timeline.add({ update, seconds: 0, state });
  const updates = timeline.checkpoints.map(({ update }) => update);
  expect([updates.length, updates[0], updates.at(-1)]).toEqual([10, 0, 1000]);
  expect(Math.max(...updates.slice(1).map((update, i) => update - updates[i]))).toBeLessThan(250);
});
