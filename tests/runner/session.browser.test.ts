import { describe, expect, test, vi } from 'vitest';
import { BACKENDS, type Backend } from '../../src/kernels/device';
import type { Settings } from '../../src/models/options';
import { Session, type ViewOrder } from '../../src/runner/session';
import { builtIn, openRun } from '../support/runs';

const VIEWS: ViewOrder[] = [
  { name: 'update', request: { phase: 3, unit: 1 } },
  { name: 'reconstructions', request: { count: 3 } },
];
const CHOSEN = { hidden: 7, batch: 5, sampler: 'pcd', k: 2, epochs: 20, seed: 3 };

async function start(backend: Backend, chosen: Settings, data = 'dice') {
  const session = new Session(builtIn);
  await session.start({ model: 'rbm', data, chosen, backend });
  const status = async () => (await session.frame(VIEWS)).status;
  const until = (holds: (now: Awaited<ReturnType<typeof status>>) => boolean) =>
    vi.waitUntil(async () => holds(await status()), { timeout: 60_000, interval: 5 });
  return { session, status, until };
}

describe.each(BACKENDS)('a live run on %s', (backend) => {
  test('repeats from its seed, whatever the pace, the pauses and the views', async () => {
    const straight = await openRun('rbm', 'dice', CHOSEN, { backend });
    await straight.advance(Infinity);

    const { session, status, until } = await start(backend, CHOSEN);
    session.setPace('30');
    session.play();
    await until(({ update }) => update >= 3);
    await session.halt();
    await session.step('batch');
    await status();
    await session.step('epoch');
    session.setPace('max');
    session.play();
    await until(({ finished }) => finished);
    expect((await session.save()).checkpoint.state).toEqual((await straight.checkpoint()).state);

    const other = await openRun('rbm', 'dice', { ...CHOSEN, seed: 4 }, { backend });
    await other.advance(Infinity);
    expect((await other.checkpoint()).state).not.toEqual((await straight.checkpoint()).state);
  });

  test('pauses when it diverges, and goes back to its last good state', async () => {
    const { session, status, until } = await start(backend, { hidden: 5, rate: 100 }, 'blobs');
    session.setPace('max');
    session.play();
    await until(({ diverged, playing }) => diverged && !playing);
    await session.rewind((await status()).checkpoints.at(-1)!);
    expect((await status()).diverged).toBe(false);
    expect((await session.save()).checkpoint.state.theta.values.every(Number.isFinite)).toBe(true);
  });
});

test('a live setting takes hold at the next update, and any other asks for a fresh start', async () => {
  const { session } = await start('wasm', { momentum: 0 });
  await session.step('batch');
  const before = (await session.save()).checkpoint.state;
  expect(await session.configure({ momentum: 0, rate: 0 })).toBe(true);
  await session.step('batch');
  const { checkpoint, changes } = await session.save();
  expect(checkpoint).toMatchObject({ update: 2, state: before });
  expect(changes[1]).toMatchObject({ update: 1, settings: { rate: 0 } });
  expect(await session.configure({ hidden: 3 })).toBe(false);
});
