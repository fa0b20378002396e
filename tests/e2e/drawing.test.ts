import type { Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { press, startApp, type App } from '../support/app';

let app: App;
beforeAll(async () => void (app = await startApp()));
afterEach(() => app.closePages());
afterAll(() => app.close());

const padOf = (page: Page) => page.getByRole('figure', { name: 'The picture being drawn' });
const untilPictures = (page: Page, count: number) => page.getByText(`Pictures: ${count}`).waitFor();
const openEditor = (page: Page) =>
  page.getByRole('region', { name: 'Data' }).getByRole('button', { name: 'Draw' }).click();

async function draw(page: Page, name: string, pictures: number): Promise<void> {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  for (let i = 1; i <= pictures; i++) {
    await padOf(page).click({ position: { x: 50 * i, y: 20 } });
    await press(page, 'Add');
  }
}

test('drawings outlast the editor, a reload and New set, and Draw opens the set on show', async () => {
  const { page, faults } = await app.open('#/rbm?data=dice&backend=wasm');
  await openEditor(page);
  await draw(page, 'first', 2);
  await padOf(page).click();
  await page.reload();
  await openEditor(page);
  await untilPictures(page, 2);

  // The third picture is still on the pad.
  await press(page, 'New set');
  await untilPictures(page, 0);
  await press(page, 'Open it again');
  await untilPictures(page, 3);

  await press(page, 'New set');
  await untilPictures(page, 0);
  await draw(page, 'second', 1);
  await press(page, 'Train on these');
  await page.getByText('1 to train').waitFor();
  await openEditor(page);
  await draw(page, 'more', 1);
  await press(page, 'Close');
  await openEditor(page);
  await untilPictures(page, 2);
  await press(page, 'Close');

  const data = page.getByRole('combobox', { name: 'Data' });
  await data.selectOption({ label: 'first' });
  await page.getByText('3 to train').waitFor();
  await openEditor(page);
  await untilPictures(page, 3);
  await page.getByText('“more” is kept').waitFor();
  expect(faults).toEqual([]);
});

test('a drawing on a panel’s pad outlasts a change of page and a reload', async () => {
  const { page } = await app.open('#/class-rbm?data=letters&backend=wasm');
  const openPad = () => page.getByRole('tab', { name: 'Draw' }).click();
  await openPad();
  await page.getByRole('figure', { name: 'Drawing pad' }).click();
  const verdict = page.getByTestId('verdict');
  await verdict.waitFor();
  await page.getByRole('link', { name: 'Models' }).click();
  await page.getByRole('link', { name: 'Lab', exact: true }).click();
  await verdict.waitFor();
  await page.reload();
  await openPad();
  await verdict.waitFor();
});
