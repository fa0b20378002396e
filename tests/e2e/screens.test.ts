// Every page and every panel at 1280×720, in English on light and Chinese on dark. SCREENS=folder keeps a picture of each.

import AxeBuilder from '@axe-core/playwright';
import type { Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { en } from '../../src/locales/en';
import { MODELS } from '../../src/models/registry';
import { press, startApp, untilExamples, type App } from '../support/app';
import { clippedText, missingTexts } from '../support/screen';

const namesIn = (files: object, name: RegExp) => Object.keys(files).map((path) => name.exec(path)![1]);
const PAGES = namesIn(import.meta.glob('../../src/ui/pages/*/page.ts'), /(\w+)\/page\.ts$/);
const PANELS = namesIn(import.meta.glob('../../src/ui/panels/**/*Panel.tsx'), /(\w+)Panel\.tsx$/);

/** Each model as it opens, then the runs that bring out the remaining panels. */
const RUNS = [
  ...MODELS.map(({ id }) => `${id}?seed=1`),
  ...['max-cut', 'symbols', 'xor', 'small-bars'].map((data) => `boltzmann?data=${data}`),
  'rbm?data=tiny&optimizer=dynamic',
  'sparse-rbm?penalty=competitive',
  'dbn?data=letters&head=generative',
];

let app: App;
beforeAll(async () => void (app = await startApp()));
afterEach(() => app.closePages());
afterAll(() => app.close());

const drawn = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    // Charts measure their box in one frame and draw in the next.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

async function seriousFindings(page: Page, within: string[]): Promise<string[]> {
  const axe = within.reduce((builder, part) => builder.include(part), new AxeBuilder({ page }).setLegacyMode());
  const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** axe is slow, so where `panels` are given it looks at those alone, and once. */
async function inspect(page: Page, name: string, panels?: string[]): Promise<void> {
  for (const [language, colorScheme] of [
    ['en', 'light'],
    ['zh', 'dark'],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(
      (language) => (location.hash = `${location.hash.replace(/&lang=\w+/, '')}&lang=${language}`),
      language,
    );
    await page.locator(`html[lang^=${language}]`).waitFor();
    await drawn(page);
    const found = {
      missing: await missingTexts(page, Object.keys(en)),
      clipped: await clippedText(page),
      alerts: await page.getByRole('alert').allTextContents(),
      axe: panels && language === 'en' ? [] : await seriousFindings(page, panels ?? ['html']),
    };
    const faults = Object.entries(found).flatMap(([kind, texts]) => texts.map((text) => `${kind}: ${text}`));
    expect.soft(faults, `${name} in ${language}`).toEqual([]);
    if (process.env.SCREENS) await page.screenshot({ path: `${process.env.SCREENS}/${name}-${language}.png` });
  }
}

const seen = new Set<string>();

/** Opens a panel not yet seen in each card that has one, and names those. */
async function openUnseen(page: Page): Promise<string[]> {
  await page.evaluate(
    (seen) => {
      for (const list of document.querySelectorAll('section > header [role=tablist]')) {
        const tab = [...list.children].find(({ id }) => !seen.includes(id.split('-trigger-')[1]));
        tab?.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
      }
    },
    [...seen],
  );
  await drawn(page);
  await page.locator('[data-panel]:empty').first().waitFor({ state: 'detached' });
  const open = await page.locator('[data-panel]').evaluateAll((all) => all.map(({ dataset }) => dataset.panel!));
  return open.filter((panel) => !seen.has(panel) && seen.add(panel));
}

test.each(RUNS)('the lab at #/%s', { timeout: 300_000 }, async (run) => {
  const { page, faults } = await app.open(`#/${run}&backend=wasm`);
  await press(page, 'Play');
  await untilExamples(page, 1);
  await page.keyboard.press('PageUp');
  for (let fresh = await openUnseen(page); fresh.length > 0; fresh = await openUnseen(page)) {
    await inspect(
      page,
      `${run.split('?')[0]}-${fresh[0]}`,
      fresh.map((panel) => `[data-panel=${panel}]`),
    );
  }
  expect(faults).toEqual([]);
});

test('those runs showed every panel', () => {
  expect(PANELS.filter((name) => !seen.has(name[0].toLowerCase() + name.slice(1)))).toEqual([]);
});

test.each(['', ...PAGES, 'lessons/energy/1'])('the page #/rbm/%s, and on a phone', async (path) => {
  const { page, faults } = await app.open(`#/rbm/${path}?backend=wasm`);
  await page.locator('main > *').first().waitFor();
  await page.waitForLoadState('networkidle');
  await inspect(page, `page-${path.replaceAll('/', '-')}`);
  const pictures = await page
    .locator('img')
    .evaluateAll((all: HTMLImageElement[]) => all.map((image) => image.naturalWidth));
  expect(pictures).not.toContain(0);
  await page.setViewportSize({ width: 390, height: 844 });
  await drawn(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  if (process.env.SCREENS)
    await page.screenshot({ path: `${process.env.SCREENS}/phone-${path.replaceAll('/', '-')}.png` });
  expect(faults).toEqual([]);
});
