import type { Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { press, startApp, untilExamples, type App } from '../support/app';

let app: App;
beforeAll(async () => void (app = await startApp()));
afterEach(() => app.closePages());
afterAll(() => app.close());

const SHORT = 'data=letters&epochs=3&backend=wasm';

const pictureIn = (page: Page, name: string) =>
  page.getByRole('region', { name, exact: true }).locator('canvas').first().waitFor();

async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole('tab', { name, exact: true }).click();
  await pictureIn(page, name);
}

test('a student builds a stack, trains it and steps through back-propagation', async () => {
  const { page, faults } = await app.open(`#/dbn?${SHORT}&layers=16&optimizer=dynamic`);
  await press(page, 'Add layer');
  await page.getByLabel('Units in layer 2').selectOption('4');
  await page.waitForURL(/layers=16-4/);
  await press(page, 'Play');
  await untilExamples(page, 3 * 3 * 12);
  await pictureIn(page, 'Rates');
  for (const title of ['Forward to layer 1', 'Forward to layer 2', 'The output', 'The error', 'Back to layer 2']) {
    await press(page, 'Phase');
    await page.getByTestId('caption').getByText(title).waitFor();
  }
  for (const tab of ['Separation', 'Dream', 'Random start', 'Features']) await openTab(page, tab);
  expect(faults).toEqual([]);
});

test('a DBM shows its chains, its bound and mean field settling', async () => {
  const { page, faults } = await app.open(`#/dbm?${SHORT}&layers=8-4`);
  await press(page, 'Play');
  await pictureIn(page, 'Persistent chains');
  await page.getByRole('region', { name: 'Likelihood bound' }).getByText('exact').first().waitFor();
  await openTab(page, 'Settling');
  await page.getByText('Mean field, round 2').waitFor();
  await openTab(page, 'Dream');
  expect(faults).toEqual([]);
});
