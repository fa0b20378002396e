import type { Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { press, startApp, type App } from '../support/app';

let app: App;
beforeAll(async () => void (app = await startApp()));
afterEach(() => app.closePages());
afterAll(() => app.close());

const until = (page: Page, state: string) => page.locator(`[data-state=${state}][data-seconds]`).waitFor();
const doubleClick = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).dblclick();
const mark = (page: Page) => page.getByText('This result is of other settings');

async function leaveAndReturn(page: Page, name: string): Promise<void> {
  await page.getByRole('link', { name: 'Models' }).click();
  await page.locator('[data-seconds]').waitFor({ state: 'detached' });
  await page.getByRole('link', { name, exact: true }).click();
}

test('a benchmark survives a double click and a change of page, and a reload cuts it short', async () => {
  const { page, faults } = await app.open('#/rbm/benchmark/everything?data=tiny');
  await doubleClick(page, 'Measure');
  await page.getByText(/^[1-9]\d*% done/).waitFor();
  await leaveAndReturn(page, 'Benchmark');
  await until(page, 'running');
  expect(await mark(page).count()).toBe(0);

  await page.reload();
  await until(page, 'cancelled');
  expect(await page.getByRole('cell').first().textContent()).toMatch(/^\d/);
  await page.getByRole('switch', { name: 'Nine more shapes' }).click();
  await mark(page).getByText('Nine more shapes: on').waitFor();
  await press(page, 'Use its settings');
  await page.waitForURL(/benchmark\/everything/);
  expect(faults).toEqual([]);
});
