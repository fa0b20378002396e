import { afterAll, beforeAll, expect, test } from 'vitest';
import { startApp, type App, type Visit } from '../support/app';
import { clippedText } from '../support/screen';

let app: App;
let visit: Visit;

beforeAll(async () => {
  app = await startApp();
  visit = await app.open('#/rbm/lessons?data=tiny');
});
afterAll(() => app.close());

const LESSONS = Object.keys(import.meta.glob('../../src/lessons/*.ts')).map((path) => /([\w-]+)\.ts$/.exec(path)![1]);
const inState = (...states: string[]) =>
  visit.page.locator(states.map((state) => `[data-testid=lesson][data-state=${state}]`).join());
const settled = () => inState('held', 'failed', 'interrupted');

/** As a lecturer would, with a clicker's one button: try it, then skip ahead. */
async function playStep() {
  const { page } = visit;
  await inState('waiting').waitFor();
  await page.getByRole('radio').first().check();
  await page.keyboard.press('PageDown');
  await inState('waiting').waitFor({ state: 'detached' });
  await page.evaluate(
    () =>
      document.querySelector('[data-state=running]') &&
      dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' })),
  );
  await settled().waitFor({ timeout: 240_000 });
}

test.each(LESSONS)('every step of the lesson %s is borne out by its run', { timeout: 600_000 }, async (id) => {
  const { page, faults } = visit;
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.locator(`main a[href*="lessons/${id}/1"]`).click();
  await inState('waiting').waitFor();
  const steps = await page.getByRole('navigation', { name: 'Steps' }).getByRole('link').count();
  for (let step = 1; step <= steps; step++) {
    if (step > 1) await page.keyboard.press('PageDown');
    await playStep();
    const found = await page.getByTestId('lesson').innerText();
    expect(await settled().getAttribute('data-state'), found).toBe('held');
    expect(page.url()).toContain(`lessons/${id}/${step}`);
    expect(await page.locator('main section').count()).toBeGreaterThan(0);
    for (const language of ['中文', 'English']) {
      expect(await page.getByTestId('outcome').innerText()).not.toMatch(/—|{{/);
      expect(await page.locator('.katex-error, [role=alert]').count()).toBe(0);
      expect(await clippedText(page, '[data-testid=lesson]'), `step ${step}`).toEqual([]);
      await page.getByRole('button', { name: language }).click();
    }
  }
  expect(faults).toEqual([]);
});

test('a step opens from its link alone, and does not claim what the run does not show', async () => {
  visit = await app.open('#/rbm/lessons/energy/3');
  const { page } = visit;
  await page.waitForURL(/data=tiny/);
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByLabel('Rate', { exact: true }).fill('0');
  await page.keyboard.press('Enter');
  await page.waitForURL(/rate=0/);
  await page.keyboard.press('Escape');
  await playStep();
  expect(await page.getByTestId('outcome').innerText()).toContain('This run did not show it');
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('button', { name: 'Skip ahead' }).click();
  await inState('held').waitFor();
});
