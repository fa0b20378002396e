import { afterAll, beforeAll, expect, test } from 'vitest';
import { MODELS } from '../../src/models/registry';
import { examplesOn, startApp, type App, type Visit } from '../support/app';

const TRAINED = Object.keys(import.meta.glob('../../src/ui/pages/gallery/exhibits/*.npz')).map(
  (path) => /([\w-]+)\.npz$/.exec(path)![1],
);

let app: App;
let visit: Visit;
beforeAll(async () => {
  app = await startApp();
  visit = await app.open('#/rbm/gallery?data=tiny');
});
afterAll(() => app.close());

test('every model is in the gallery, and its picture leads to it', async () => {
  const pictures = visit.page.locator('main li img');
  await pictures.first().click({ trial: true });
  expect(await pictures.count()).toBe(MODELS.length);
  await pictures.first().click();
  await visit.page.waitForURL(new RegExp(`#/${MODELS[0].id}$`));
});

test.each(TRAINED)('%s opens trained', async (model) => {
  const { page, faults } = visit;
  await page.getByRole('link', { name: 'Models', exact: true }).click();
  const card = page.getByRole('listitem').filter({ has: page.locator(`img[src*="/${model}.en"]`) });
  await card.getByRole('button', { name: 'Open trained' }).click();
  expect(await examplesOn(page)).toBeGreaterThan(0);
  expect(page.url()).toMatch(new RegExp(`#/${model}(\\?|$)`));
  await page.locator('[data-panel]:empty').first().waitFor({ state: 'detached' });
  expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  if (process.env.SCREENS) await page.screenshot({ path: `${process.env.SCREENS}/trained-${model}.png` });
  expect(faults).toEqual([]);
});
