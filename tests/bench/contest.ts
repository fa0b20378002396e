// The contestants of the app's benchmark page, and scikit-learn, one measurement at a time.

import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Page } from 'playwright';
import { BUILT_IN } from '../../src/data/built-in';
import { writeNpy } from '../../src/data/formats/npy';
import type { Renderer } from '../../src/kernels/webgl/context';
import { examplesFor, rateOf, type Case, type Contestant } from '../../src/worker/benchmark/cases';
import type { App } from '../support/app';

/** Lets scripts in the page talk to the app's workers. */
export const addComlink = (page: Page) => page.addScriptTag({ path: 'node_modules/comlink/dist/umd/comlink.js' });

export async function openContest(app: App) {
  // An empty page of the site's origin, as the app itself would take a share of the processor.
  const page = await app.browser.newPage();
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${app.origin}/empty`);
  await addComlink(page);
  const script = readdirSync('dist/assets').find((name) => /^benchmark\.worker-.*\.js$/.test(name));
  const call = <Result>(host: string, method: string, ...values: unknown[]) =>
    page.evaluate<Result>(
      `(self.${host} ??= Comlink.wrap(new Worker('/assets/${script}', { type: 'module' }))).${method}(...${JSON.stringify(values)})`,
    );
  return {
    renderer: () => call<Renderer | undefined>('webgl', 'renderer'),
    measure: (contestant: Contestant, shape: Case) => call<number>(contestant, 'measure', contestant, shape),
  };
}

const run = promisify(execFile);

/** The first Python that has scikit-learn, with its version and its BLAS. */
export async function findScikitLearn(): Promise<{ python: string; description: string } | undefined> {
  const describe = `import sklearn, threadpoolctl
blas = next(p for p in threadpoolctl.threadpool_info() if p['user_api'] == 'blas')
print(f"scikit-learn {sklearn.__version__}, {blas['internal_api']} {blas['version']} on {blas['num_threads']} threads")`;
  for (const python of ['python3', '/usr/bin/python3']) {
    const found = await run(python, ['-c', describe]).catch(() => undefined);
    if (found) return { python, description: found.stdout.trim() };
  }
}

export const scikitLearnCan = ({ sampler, k, optimizer, input }: Case) =>
  sampler === 'pcd' && k === 1 && optimizer === 'sgd' && input !== 'gaussian';

export async function measureScikitLearn(python: string, shape: Case): Promise<number> {
  const digits = await BUILT_IN['mnist-small'].load(async (path) => readFileSync(`dist/${path}`));
  const { rows, columns, values } = examplesFor(shape, digits);
  mkdirSync('build/bench', { recursive: true });
  writeFileSync('build/bench/x.npy', writeNpy({ shape: [rows, columns], values }));
  const settings = [shape.hidden, shape.batch, rateOf(shape)].map(String);
  return Number((await run(python, ['tests/bench/scikit-learn.py', 'build/bench/x.npy', ...settings])).stdout);
}
