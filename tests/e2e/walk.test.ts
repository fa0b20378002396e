// Seeded random walks through the page. After every move, all work can still be reached, and the address, the controls
// and the run agree. WALK_STEPS=2000 WALK_SEEDS=7,8 takes long ones.

import { cumsum, bisectRight, randomLcg } from 'd3';
import type { Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { crc32 } from '../../src/data/formats/crc32';
import { startApp, type App } from '../support/app';
import { keptRun, keptRuns, storedIn } from '../support/kept';
import { MOVES, type Memory, type Move } from './walk/moves';
import { look, type Screen } from './walk/screen';

const STEPS = Number(process.env.WALK_STEPS ?? 30);
const SEEDS = (process.env.WALK_SEEDS ?? '1,2,3').split(',').map(Number);
const PATIENCE = { timeout: 60_000, interval: 20 };

let app: App;
beforeAll(async () => void (app = await startApp()));
afterEach(() => app.closePages());
afterAll(() => app.close());

function addressAgrees({ link: { setup, problems }, ...now }: Screen): void {
  expect([now.model, problems, now.alerts]).toEqual([setup.model, [], []]);
  if (!now.inLab) return;
  expect(now.data).toBe(setup.data);
  const { chosen } = setup.course?.findLast(({ update }) => update <= now.update!) ?? setup;
  for (const name of ['rate', 'hidden'] as const)
    if (now[name] !== undefined && name in chosen) expect(now[name], name).toBe(`${chosen[name]}`);
}

function oldRunIsOneStepAway(move: Move, before: Screen, now: Screen, { runs }: Memory): void {
  if (before.inLesson || now.run === before.run) return;
  expect(move.run, 'the run was replaced').not.toBe('same');
  const furthest = runs.get(before.run!)?.furthest ?? 0;
  if (furthest === 0 || move.run !== 'back') return;
  expect(now.offer, 'Undo').toBeGreaterThanOrEqual(furthest);
  expect(now.entry.back, 'Back').toBe(before.entry.key);
}

function remember(now: Screen, { runs, entries }: Memory): void {
  entries.set(now.entry.key, now.run!);
  // A step's runs are the lesson's own.
  if (now.inLesson) return;
  const { model, data } = now.link.setup;
  runs.set(now.run!, { model, data, furthest: Math.max(runs.get(now.run!)?.furthest ?? 0, now.update ?? 0) });
}

async function workIsKept(page: Page, now: Screen, memory: Memory): Promise<void> {
  const kept = new Map((await keptRuns(page)).map((entry) => [entry.id, entry]));
  for (const [id, { furthest, model, data }] of memory.runs) {
    if (furthest === 0 || (id === now.run && now.playing)) continue;
    expect(kept.get(id)?.setup, `run ${id}`).toMatchObject({ model, data });
    expect(kept.get(id)!.update, `run ${id}`).toBeGreaterThanOrEqual(furthest);
  }
  expect(await storedIn(page, 'rbm-lab-jobs', 'jobs')).toHaveLength(memory.sweeps);
  if (!kept.has(now.run!) || now.inLesson) return;
  const { update, state } = (await keptRun(page, now.run!))!.checkpoint;
  const key = `${now.run} ${update}`;
  const weights = crc32(Buffer.concat(Object.values(state).map(({ values }) => new Uint8Array(values.buffer))));
  expect(weights, `the weights of ${key}`).toBe(memory.weights.get(key) ?? weights);
  memory.weights.set(key, weights);
}

test.each(SEEDS)('a walk from seed %i loses nothing', { timeout: STEPS * PATIENCE.timeout }, async (seed) => {
  const random = randomLcg(seed);
  const pick = <T>(choices: readonly T[]) => choices[Math.floor(random() * choices.length)];
  const { page, faults } = await app.open('#/rbm?data=dice&hidden=4&batch=2&rate=0.1&epochs=0');
  const memory: Memory = { runs: new Map(), entries: new Map(), weights: new Map(), sweeps: 0 };
  const trail: string[] = [];

  async function settle(holds: (now: Screen) => unknown): Promise<Screen> {
    const now = await vi.waitFor(async () => {
      const seen = await look(page);
      expect(seen.ready).toBe(true);
      await holds(seen);
      addressAgrees(seen);
      if (seen.inLab) expect(seen.timeline).toBeGreaterThanOrEqual(memory.runs.get(seen.run!)?.furthest ?? 0);
      if (seen.link.page?.startsWith('sweep') && memory.sweeps > 0) expect(seen.sweep).toBe('done');
      return seen;
    }, PATIENCE);
    remember(now, memory);
    await vi.waitFor(() => workIsKept(page, now, memory), PATIENCE);
    expect(faults).toEqual([]);
    return now;
  }

  try {
    for (let step = 1, screen = await settle(() => {}); step <= STEPS; step++) {
      const before = screen;
      const open = MOVES.filter(({ when }) => !when || when(before));
      const sums = cumsum(open, ({ weight }) => weight);
      const move = open[bisectRight(sums, random() * sums.at(-1)!)];
      trail.push(
        `${step}. ${move.name}, at ${before.update} of ${before.run}${before.playing ? ', playing' : ''}: ${before.hash}`,
      );
      const done = await move.make({ page, before, memory, pick });
      screen = await settle(async (now) => {
        await done(now);
        oldRunIsOneStepAway(move, before, now, memory);
      });
    }
  } catch (cause) {
    const { link: _, ...now } = await look(page);
    throw new Error(`After\n${trail.slice(-12).join('\n')}\nthe page shows ${JSON.stringify(now)}`, { cause });
  }
  expect([...memory.runs.values()].filter(({ furthest }) => furthest > 0).length).toBeGreaterThan(0);
});
