// The lab at full pace with its panels open, beside the same run in a bare worker.

import { cross, max, median } from 'd3';
import { MAIN_CASES, MOMENTUM, rateOf, type Case } from '../../../src/worker/benchmark/cases';
import { press, untilExamples, type App } from '../../support/app';
import { openContest } from '../contest';
import { ratio, type Suite, type Table } from '../suite';

const DEFAULT: Case = { ...MAIN_CASES[0], batch: 20, sampler: 'cd', optimizer: 'momentum' };
const WARM_UP_MS = 1500;
const WATCH_MS = 4000;

/** Runs in the page. */
async function watch(milliseconds: number) {
  const status = document.querySelector<HTMLElement>('[data-testid=status]')!;
  const button = (name: string) => document.querySelector<HTMLElement>(`button[aria-label=${name}]`);
  const frames: [time: number, examples: number][] = [];
  new MutationObserver(() => frames.push([performance.now(), Number(status.dataset.examples)])).observe(status, {
    attributeFilter: ['data-examples'],
  });
  let longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  const [first, last, count] = [frames[0], frames[frames.length - 1], frames.length];
  const pressed = performance.now();
  button('Pause')!.click();
  while (!button('Play')) await new Promise((resolve) => setTimeout(resolve));
  const seconds = (last[0] - first[0]) / 1000;
  return {
    speed: (last[1] - first[1]) / seconds,
    frames: (count - 1) / seconds,
    longestTask,
    pause: performance.now() - pressed,
  };
}

/** The lab has a tab for some of these; a link can show them all at once. */
const EVERY_PANEL =
  'stepper,chains,draw,repair,dream,switches,equations,filters,codeMap,unit,reconstructions,activations,histograms,error,likelihood';
const SCREENS = { 'the lab': '', 'every tab at once': `&show=${EVERY_PANEL}` };

async function live(app: App, shape: Case, screen: string) {
  const { hidden, batch, sampler, optimizer } = shape;
  const settings = { hidden, batch, sampler, optimizer, rate: rateOf(shape), momentum: MOMENTUM, decay: 0 };
  const query = Object.entries(settings).map((pair) => pair.join('='));
  const { page } = await app.open(`#/rbm?${query.join('&')}&binarize=threshold&backend=wasm&pace=max${screen}`);
  await press(page, 'Play');
  await untilExamples(page, 1);
  await page.waitForTimeout(WARM_UP_MS);
  const figures = await page.evaluate(watch, WATCH_MS);
  await page.context().close();
  return figures;
}

async function bytesBeforePlay(app: App): Promise<number> {
  const context = await app.browser.newContext({ serviceWorkers: 'block' });
  const sizes: Promise<{ responseBodySize: number; responseHeadersSize: number }>[] = [];
  context.on('requestfinished', (request) => sizes.push(request.sizes()));
  const page = await context.newPage();
  await page.goto(app.origin);
  await press(page, 'Play');
  await untilExamples(page, 1000);
  const all = await Promise.all(sizes);
  await context.close();
  return all.reduce((total, size) => total + size.responseBodySize + size.responseHeadersSize, 0);
}

export const suite: Suite = async ({ app: start, rounds }) => {
  const app = await start();
  const contest = await openContest(app);
  const rows: Table['rows'] = [
    ['', 'hidden, batch', 'bare', 'live', 'share', 'frames/s', 'longest task, ms', 'Pause, ms'],
  ];
  const shapes = [DEFAULT, ...MAIN_CASES.slice(1)];
  for (const [[name, screen], shape] of cross(Object.entries(SCREENS), shapes)) {
    const results = [];
    for (let round = 0; round < rounds; round++) {
      results.push({ bare: await contest.measure('wasm', shape), ...(await live(app, shape, screen)) });
    }
    const [bare, speed, frames] = (['bare', 'speed', 'frames'] as const).map((name) =>
      median(results, (result) => result[name])!,
    );
    const [task, pause] = (['longestTask', 'pause'] as const).map((name) =>
      Math.round(max(results, (result) => result[name])!),
    );
    rows.push([
      name,
      `${shape.hidden}, ${shape.batch}`,
      Math.round(bare),
      Math.round(speed),
      ratio(speed, bare),
      frames.toFixed(1),
      task || 'under 50',
      pause,
    ]);
  }
  return [
    { title: 'Examples a second in the lab at full pace, on the CPU (the last two columns are the worst seen)', rows },
    { title: 'Transfer until the first screen trains', rows: [['bytes'], [await bytesBeforePlay(app)]] },
  ];
};
