// A 3 × 3 sweep, from its start to its last metric, beside the time that its nine runs spend on updates alone.

import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { sum } from 'd3';
import Papa from 'papaparse';
import type { Metrics } from '../../../src/models/trainer';
import { press, type App } from '../../support/app';
import { labJson } from '../../support/program';
import { alternate, ratio, secondsFor, type Suite, type Table } from '../suite';

const VARIED = ['rate=0.01,0.05,0.2', 'hidden=64,128,256'];
const CASES = [
  { data: 'mnist-small', epochs: 10 },
  { data: 'mnist-small', epochs: 40 },
];

interface Timing {
  seconds: number;
  runs: Metrics[];
  longestTask?: number;
}

async function inNode({ data, epochs }: (typeof CASES)[0], workers: number): Promise<Timing> {
  const flags = `--data ${data} --epochs ${epochs} --workers ${workers} --vary ${VARIED.join(' --vary ')}`;
  let runs: Metrics[] = [];
  const seconds = await secondsFor(async () => ({ runs } = await labJson('sweep', ...flags.split(' '))));
  return { seconds, runs };
}

async function inPage(app: App, { data, epochs }: (typeof CASES)[0], workers: number): Promise<Timing> {
  const { page } = await app.open(`#/rbm/sweep/${VARIED.join('/')}/@epochs=${epochs}?data=${data}&backend=wasm`);
  await page.getByRole('button', { name: 'Start 9 runs' }).waitFor();
  const tasks = await page.evaluateHandle((value) => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value });
    const lengths = [0];
    const note = (list: PerformanceObserverEntryList) =>
      lengths.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: 'longtask' });
    return lengths;
  }, workers);
  await press(page, 'Start 9 runs');
  const seconds = Number(await page.locator('[data-state=done]').getAttribute('data-seconds', { timeout: 0 }));
  const longestTask = Math.max(...(await tasks.jsonValue()));
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as CSV')]);
  const csv = await readFile(await file.path(), 'utf8');
  await app.closePages();
  const runs = Papa.parse<Metrics>(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
  return { seconds, runs, longestTask };
}

export const suite: Suite = async ({ app, rounds }) => {
  const cores = availableParallelism();
  const rows: Table['rows'] = [['', 'data', 'updates alone (s)', '1 worker', `${cores} workers`, 'longest task (ms)']];
  for (const shape of CASES) {
    const hosts = {
      command: (workers: number) => inNode(shape, workers),
      page: async (workers: number) => inPage(await app(), shape, workers),
    };
    for (const [host, sweep] of Object.entries(hosts)) {
      let last: Timing;
      let longest = 0;
      const time = async (workers: number) => {
        last = await sweep(workers);
        longest = Math.max(longest, last.longestTask ?? NaN);
        return last.seconds;
      };
      const { one, bare, all } = await alternate(rounds, {
        one: () => time(1),
        bare: async () => sum(last.runs, (run) => run.examples / run.examplesPerSecond),
        all: () => time(cores),
      });
      rows.push([host, `${shape.data}, ${shape.epochs} epochs`, bare, ratio(one, bare), ratio(all, bare), longest]);
    }
  }
  return [{ title: 'A 3 × 3 sweep, as a multiple of its updates alone (a task under 50 ms counts as 0)', rows }];
};
