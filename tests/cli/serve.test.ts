import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serveApp } from '../support/app';
import { PROGRAM } from '../support/program';

/** A copy of the program, with a site of its own to rebuild. */
const root = mkdtempSync(join(tmpdir(), 'rbm-lab-'));

function build(version: string): void {
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  mkdirSync(join(root, 'dist/assets'), { recursive: true });
  for (const name of ['index.html', 'sw.js', `assets/${version}.js`]) writeFileSync(join(root, 'dist', name), version);
}

let server: Awaited<ReturnType<typeof serveApp>>;
const get = (path: string, headers = {}) => fetch(server.origin + path, { headers });

beforeAll(async () => {
  cpSync(dirname(PROGRAM), join(root, 'build/cli'), { recursive: true });
  symlinkSync(join(PROGRAM, '../../../node_modules'), join(root, 'node_modules'));
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  build('the-first');
  server = await serveApp(join(root, 'build/cli/main.js'));
});

afterAll(() => {
  server.stop();
  rmSync(root, { recursive: true });
});

test.each(['bytes=5-2', 'bytes=-3', 'bytes=0-0', 'bytes=1-2,4-5', 'lines'])(
  'Range: %s gets the file',
  async (range) => {
    const response = await get('/', { range });
    expect([response.status, await response.text()]).toEqual([200, 'the-first']);
  },
);

test.each(['/%', '/%00', '/..%2Fpackage.json', '/index.html/x', '/assets'])('%s is not found', async (path) => {
  expect((await get(path)).status).toBe(404);
});

test('a new build is served, and browsers are told to look for it', async () => {
  const old = await get('/');
  const asCached = { 'if-none-match': old.headers.get('etag') };
  expect((await get('/', asCached)).status).toBe(304);

  build('second');
  expect((await get('/assets/the-first.js')).status).toBe(404);
  expect(await (await get('/', asCached)).text()).toBe('second');
  const caching = async (path: string) => (await get(path)).headers.get('cache-control');
  expect([await caching('/'), await caching('/sw.js')]).toEqual(['no-cache', 'no-cache']);
  expect(await caching('/assets/second.js')).toMatch(/immutable/);
});
