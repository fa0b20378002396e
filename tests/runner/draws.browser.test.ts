import { afterEach, expect, test, vi } from 'vitest';
import type { Settings } from '../../src/models/options';
import { openRun } from '../support/runs';

const UPDATES = 4;
const UPLOADS = ['texImage2D', 'texSubImage2D', 'texSubImage3D', 'bufferData'];
const PLAIN = { hidden: 9, batch: 20, sampler: 'cd', k: 1, optimizer: 'momentum', centring: false };

afterEach(() => void vi.restoreAllMocks());

/** What one update asks of WebGL once it is under way, by the name of the call. */
async function callsOf(model: string, settings: Settings) {
  const run = await openRun(model, 'mnist-small', settings, { backend: 'webgl' });
  await run.advance(8);
  const { prototype } = WebGL2RenderingContext;
  const spies = Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor')
    .map(([name]) => [name, vi.spyOn(prototype, name as 'flush').mock.calls] as const);
  const done = run.advance(UPDATES);
  const calls = Object.fromEntries(spies.map(([name, { length }]) => [name, length / UPDATES]));
  await done;
  const count = (names = Object.keys(calls)) => names.reduce((sum, name) => sum + calls[name], 0);
  return { draws: count(['drawArrays']), count };
}

test.each<Settings>([
  {},
  { optimizer: 'sgd' },
  { optimizer: 'adam', hidden: 256, batch: 64 },
  { binarize: 'none' },
  { visible: 'gaussian', binarize: 'none' },
  { sampler: 'pcd' },
])('CD-1 with %j takes at most 6 draws and 96 calls, and moves no data', async (settings) => {
  const { draws, count } = await callsOf('rbm', { ...PLAIN, ...settings });
  expect(draws).toBeGreaterThan(0);
  expect(draws).toBeLessThanOrEqual(6);
  expect(count()).toBeLessThanOrEqual(96);
  expect(count([...UPLOADS, 'readPixels', 'createTexture', 'createProgram'])).toBe(0);
});

test.each<[string, Settings, number]>([
  ['rbm', { ...PLAIN, centring: true }, 10],
  ['rbm', { ...PLAIN, centring: true, optimizer: 'adam', binarize: 'none', batch: 64 }, 10],
  ['rbm', { ...PLAIN, sampler: 'pt', temperatures: 10 }, 24],
  ['rbm', { ...PLAIN, binarize: 'none', batch: 64 }, 7],
  ['class-rbm', { hidden: 9, batch: 50, objective: 'hybrid', optimizer: 'momentum' }, 24],
  // With the plain RBM that it trains beside itself.
  ['sparse-rbm', { ...PLAIN, penalty: 'target' }, 17],
])('%s with %j takes at most %i draws, and no stock op', async (model, settings, most) => {
  const { draws, count } = await callsOf(model, settings);
  expect(draws).toBeGreaterThan(0);
  expect(draws).toBeLessThanOrEqual(most);
  expect(count(['drawElements', 'readPixels'])).toBe(0);
});
