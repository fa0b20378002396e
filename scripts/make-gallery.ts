// Trains each model in the built app, and writes the gallery's pictures and trained states: npm run gallery [-- model …]

import { readFileSync, writeFileSync } from 'node:fs';
import { deviation } from 'd3';
import { unzipSync, zipSync } from 'fflate';
import type { Page } from 'playwright';
import type { StoredMatrix } from '../src/kernels/matrix';
import { LANGUAGES } from '../src/locales/i18n';
import { MODELS } from '../src/models/registry';
import { readModelFile, writeModelFile } from '../src/runner/model-file';
import { press, startApp, untilExamples } from '../tests/support/app';

const FOLDER = 'src/ui/pages/gallery/exhibits';
const WINDOW = { width: 660, height: 470 };

/** The panel that is pictured, settings that give the run an end, and whether it is slow enough to keep. */
const EXHIBITS: Record<string, { panel: string; settings?: string; keep?: boolean }> = {
  boltzmann: { panel: 'machine', settings: 'data=max-cut' },
  rbm: { panel: 'filters', settings: 'epochs=10&hidden=40' },
  'sparse-rbm': { panel: 'sparsity', settings: 'epochs=6' },
  'class-rbm': { panel: 'confusion', settings: 'epochs=10' },
  dbn: { panel: 'stack', settings: 'rival=false', keep: true },
  'sparse-dbn': { panel: 'layerFilters', keep: true },
  dbm: { panel: 'fantasies', keep: true },
  'gamma-dbn': { panel: 'topicTree', keep: true },
  'kpca-dbn': { panel: 'separation' },
  'pca2d-rbm': { panel: 'twoSided' },
  gait: { panel: 'gaitPipeline', settings: 'side=32&hidden=100&splits=3', keep: true },
  face: { panel: 'verification', keep: true },
  'greedy-dbn': { panel: 'diagnosis' },
};

const LEAST_WORTH_ROUNDING = 10_000;

const roundTo = (value: number, near: number) => {
  const step = 2 ** Math.round(Math.log2(near));
  return Math.round(value / step) * step + 0;
};

/** Signed values go to about an eighth of their spread. Counts stay, and other values keep about two digits. */
function round({ values }: StoredMatrix): void {
  const spread = values.some((value) => value < 0) && deviation(values);
  values.forEach((value, i) => {
    if (!Number.isInteger(value)) values[i] = roundTo(value, spread ? spread / 8 : value / 64);
  });
}

/** The run has ended, so it has no more use for the optimizer's memory. */
function shrink(file: Uint8Array): Uint8Array {
  const saved = readModelFile(file, 'the model');
  for (const [name, matrix] of Object.entries(saved.checkpoint.state)) {
    if (/^(mean|square)Of_/.test(name)) matrix.values.fill(0);
    else if (matrix.values.length >= LEAST_WORTH_ROUNDING) round(matrix);
  }
  return zipSync(unzipSync(writeModelFile(saved)), { level: 9 });
}

const changeLink = (page: Page, from: string, to: string) =>
  page.evaluate(([from, to]) => (location.hash = location.hash.replace(new RegExp(from), to)), [from, to]);

async function photograph(page: Page, model: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const language of LANGUAGES) {
    await changeLink(page, 'lang=\\w+', `lang=${language}`);
    // Costly views lag behind a run.
    await page.waitForTimeout(2500);
    const clip = { ...(await page.locator('[data-panel]').boundingBox())!, scale: 0.8 };
    const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 60, clip });
    writeFileSync(`${FOLDER}/${model}.${language}.webp`, Buffer.from(data, 'base64'));
  }
}

async function keepState(page: Page, model: string): Promise<void> {
  await changeLink(page, '&show=.*', '');
  await press(page, 'Runs');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save model file')]);
  writeFileSync(`${FOLDER}/${model}.npz`, shrink(readFileSync(await download.path())));
}

const wanted = process.argv.slice(2);
const app = await startApp();
try {
  for (const model of wanted.length > 0 ? wanted : MODELS.map(({ id }) => id)) {
    const { panel, settings = '', keep } = EXHIBITS[model];
    const link = `#/${model}?${settings}&backend=wasm&pace=max&lang=en&show=${panel}&embed=true`;
    const { page } = await app.open(link, { viewport: WINDOW });
    page.setDefaultTimeout(900_000);
    await press(page, 'Play');
    await untilExamples(page, 1);
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    await photograph(page, model);
    await changeLink(page, 'lang=\\w+', 'lang=en');
    if (keep) await keepState(page, model);
    await app.closePages();
    console.log(model);
  }
} finally {
  await app.close();
}
