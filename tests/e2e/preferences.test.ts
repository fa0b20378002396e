import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { press, startApp, type App } from '../support/app';

let app: App;
beforeAll(async () => void (app = await startApp()));
afterEach(() => app.closePages());
afterAll(() => app.close());

const RUN = '#/rbm?data=dice&backend=wasm';

test('the language, the theme and the classroom address are remembered, and a link’s own come first', async () => {
  const { page, faults } = await app.open(RUN);
  const address = page.getByRole('dialog').getByRole('textbox').nth(1);
  async function visit(query: string) {
    await page.goto('about:blank');
    await page.goto(`${app.origin}/${RUN}${query}`);
    await page.getByTestId('status').waitFor();
    return page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]);
  }
  await press(page, 'Share');
  await address.fill('room.example:5858');
  await press(page, 'Close');
  await page.getByRole('button', { name: /dark|theme/i }).click();
  await press(page, '中文');

  expect(await visit('&lang=en&theme=light')).toEqual(['en', 'light']);
  await press(page, 'Share');
  expect(await address.inputValue()).toBe('room.example:5858');
  expect(await visit('')).toEqual(['zh-Hans', 'dark']);

  await page.evaluate(() => localStorage.setItem('rbm-lab preferences', '{"lang":7'));
  expect(await visit('')).toEqual(['en', undefined]);
  expect(faults).toEqual([]);
});
