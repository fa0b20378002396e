import { format } from 'd3-format';
import type { Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { formatNumber } from '../../src/locales/format';
import type { Settings } from '../../src/models/options';
import { MODELS } from '../../src/models/registry';
import { press, startApp, untilExamples, type App } from '../support/app';
import { labJson } from '../support/program';

let app: App;
beforeAll(async () => void (app = await startApp()));
afterEach(() => app.closePages());
afterAll(() => app.close());

const panel = (page: Page, name: string) => page.locator(`[data-panel=${name}]`);

async function playToEnd(page: Page): Promise<void> {
  await press(page, 'Play');
  await untilExamples(page, 1);
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  await expect.poll(() => page.locator('[data-provisional]').count(), { timeout: 60_000 }).toBe(0);
}

/** What a pointer reads at the end of a chart's curves, without their bands. */
async function endsOf(page: Page, name: string): Promise<string[]> {
  const end = await panel(page, name)
    .locator('path[class*=curve]')
    .first()
    .evaluate((path) => path.getBoundingClientRect().right);
  const { x, y, width, height } = (await panel(page, name).locator('[class*=cover]').boundingBox())!;
  await page.mouse.move(Math.min(end, x + width - 0.1), y + height / 2);
  const values = await page.getByRole('tooltip').locator('b').allTextContents();
  return values.filter(Boolean).map((value) => value.replace(/ \[.*/, ''));
}

/** The share on the diagonal of the matrix, by its caption. */
async function shareRight(page: Page): Promise<number> {
  const [wrong, all] = /([\d,]+) of ([\d,]+) wrong/.exec((await page.getByTestId('mistakes').textContent())!)!.slice(1);
  return 1 - Number(wrong.replace(',', '')) / Number(all.replace(',', ''));
}

const STACK = { layers: '12', epochs: 1, examples: 400 };
const ERROR = { error: ['reconstructionError', 'trainReconstructionError'] };
const ACCURACY = { accuracy: ['accuracy', 'trainAccuracy'] };

/** Each chart's metrics, and the other panels with figures. Most sets hold out more rows than a running curve looks at. */
const SCREENS: Record<string, { settings: Settings; charts: Record<string, string[]>; beside?: string[] }> = {
  boltzmann: {
    settings: { data: 'xor', epochs: 30 },
    charts: { accuracy: ['accuracy'], likelihood: ['logLikelihood'] },
  },
  rbm: { settings: { hidden: 8, epochs: 1 }, charts: { ...ERROR, likelihood: ['logLikelihood'] } },
  'sparse-rbm': {
    settings: { hidden: 8, epochs: 1 },
    charts: { meanActivation: ['meanActivation', 'plainMeanActivation'] },
    beside: ['sparsity'],
  },
  'class-rbm': { settings: { hidden: 8, epochs: 1 }, charts: ACCURACY, beside: ['confusion'] },
  dbn: { settings: STACK, charts: ACCURACY, beside: ['confusion'] },
  'sparse-dbn': { settings: STACK, charts: ACCURACY, beside: ['confusion'] },
  dbm: { settings: { ...STACK, layers: '8-4' }, charts: ERROR },
  'gamma-dbn': { settings: { layers: '4', epochs: 3 }, charts: { perplexity: ['perplexity', 'unigramPerplexity'] } },
  'kpca-dbn': { settings: { ...STACK, landmarks: 50 }, charts: ACCURACY, beside: ['confusion'] },
  'pca2d-rbm': { settings: STACK, charts: ACCURACY, beside: ['confusion'] },
  gait: {
    settings: { side: 16, splits: 2, features: 'pca', components: 3, annUnits: 4 },
    charts: {},
    beside: ['gaitTable', 'confusion'],
  },
  face: {
    settings: { layers: '12', epochs: 1, size: 12, copies: 0 },
    charts: { separability: ['auc', 'pixelAuc', 'inputAuc', 'validationAuc'] },
    beside: ['verification', 'roc'],
  },
  'greedy-dbn': {
    settings: STACK,
    charts: { detection: ['accuracy', 'trainAccuracy', 'majorityAccuracy'] },
    beside: ['diagnosis', 'confusion'],
  },
};

const BESIDE: Record<string, (page: Page, printed: Record<string, number>) => Promise<void>> = {
  async confusion(page, { accuracy }) {
    expect(await shareRight(page)).toBeCloseTo(accuracy, 9);
  },
  async sparsity(page, printed) {
    expect(await page.getByTestId('sparse').textContent()).toContain(formatNumber(printed.meanActivation, 2));
    expect(await page.getByTestId('plain').textContent()).toContain(formatNumber(printed.plainMeanActivation, 2));
  },
  async diagnosis(page, printed) {
    for (const name of ['sensitivity', 'specificity', 'balancedAccuracy', 'accuracy', 'majorityAccuracy'])
      expect(await page.locator(`[data-figure=${name}]`).textContent()).toBe(format('.0%')(printed[name]));
  },
  async gaitTable(page, printed) {
    for (const cell of ['pca+knn', 'pca+svm']) {
      await page.getByTestId(cell).click();
      expect(await page.getByTestId(cell).textContent()).toBe(printed[cell].toFixed(3));
      await expect.poll(() => shareRight(page)).toBeCloseTo(printed[cell], 9);
    }
  },
  async verification(page, { far, frr }) {
    const rates = (await page.getByTestId('rates').textContent())!.match(/[\d.]+%/g);
    expect(rates).toEqual([far, frr].map(format('.1%')));
  },
  async roc(page, { eer, pixelEer, inputEer }) {
    const rates = (await panel(page, 'roc').textContent())!.match(/[\d.]+%/g);
    expect(rates).toEqual([eer, pixelEer, inputEer].map(format('.1%')));
  },
};

test.each(MODELS)('$id ends on the command line’s figures', async ({ id, data: usual }) => {
  const { settings, charts, beside = [] } = SCREENS[id];
  const { data = usual, ...chosen } = settings;
  const pairs = Object.entries(chosen).map((pair) => pair.join('='));
  const show = [...Object.keys(charts), ...beside];
  const [printed, { page, faults }] = await Promise.all([
    labJson('train', '--model', id, '--data', `${data}`, ...pairs.flatMap((pair) => ['--set', pair])),
    app.open(`#/${id}?data=${data}&${pairs.join('&')}&backend=wasm&pace=max&show=${show}`),
  ]);
  await playToEnd(page);
  for (const name of beside) await BESIDE[name](page, printed);
  for (const [name, metrics] of Object.entries(charts))
    await expect.poll(() => endsOf(page, name)).toEqual(metrics.map((metric) => formatNumber(printed[metric], 4)));
  expect(faults).toEqual([]);
});

test('an estimate is marked while the run plays, and moves nothing', async () => {
  const { page } = await app.open('#/class-rbm?hidden=8&backend=wasm&show=accuracy,confusion');
  await panel(page, 'accuracy').locator('svg').first().waitFor();
  const box = await panel(page, 'accuracy').boundingBox();
  await press(page, 'Play');
  await page.getByRole('region', { name: 'Accuracy' }).getByText('≈ estimate').waitFor();
  await page.getByRole('region', { name: 'Confusion' }).getByText('lags').waitFor();
  expect(await panel(page, 'accuracy').boundingBox()).toEqual(box);
  await press(page, 'Pause');
  await expect.poll(() => page.locator('[data-provisional]').count(), { timeout: 60_000 }).toBe(0);
  expect((await endsOf(page, 'accuracy'))[0]).toBe(formatNumber(await shareRight(page), 4));
});

test('a moved threshold ends with its run', async () => {
  const { page } = await app.open('#/face?layers=12&size=12&copies=0&backend=wasm');
  await page.getByRole('slider', { name: 'Threshold' }).press('End');
  await page.getByTestId('rates').getByText('FAR 0.0%').waitFor();
  await press(page, 'New seed');
  await page.getByTestId('rates').getByText('FAR 0.0%').waitFor({ state: 'detached' });
});
