import type { Remote } from 'comlink';
import { expect, it, vi } from 'vitest';
import { Cancelled, Pool } from '../../src/runner/pool';

type Api = { id: number };

function poolOf(size: number) {
  const hands: { die(error: Error): void; stop(): void }[] = [];
  const pool = new Pool<Api>(() => {
    const hand = { die: vi.fn() as (error: Error) => void, stop: vi.fn() };
    const lost = new Promise<never>((_, reject) => (hand.die = reject));
    return { api: { id: hands.push(hand) } as unknown as Remote<Api>, lost, stop: hand.stop };
  }, size);
  return { pool, hands };
}

const forever = () => new Promise<never>(() => {});

it('keeps each worker to one task at a time, and goes on after one fails', async () => {
  const { pool, hands } = poolOf(2);
  const busy = new Set<unknown>();
  const task = (i: number) =>
    pool.run(async (api) => {
      expect(busy.has(api)).toBe(false);
      busy.add(api);
      await new Promise(setImmediate);
      busy.delete(api);
      if (i === 1) throw new Error('bad');
      return i;
    });
  expect(await Promise.all([0, 1, 2, 3, 4].map((i) => task(i).catch(() => 'failed')))).toEqual([0, 'failed', 2, 3, 4]);
  expect(hands).toHaveLength(2);
});

it('replaces a worker that dies', async () => {
  const { pool, hands } = poolOf(1);
  const [first, second] = [pool.run(forever), pool.run(async (api) => api.id)];
  hands[0].die(new Error('out of memory'));
  await expect(first).rejects.toThrow('out of memory');
  expect(await second).toBe(2);
});

it('cancels what runs and what waits', async () => {
  const { pool, hands } = poolOf(1);
  const tasks = [pool.run(forever), pool.run(forever)];
  pool.close();
  for (const task of [...tasks, pool.run(forever)]) await expect(task).rejects.toBeInstanceOf(Cancelled);
  expect(hands).toHaveLength(1);
  expect(hands[0].stop).toHaveBeenCalled();
});
