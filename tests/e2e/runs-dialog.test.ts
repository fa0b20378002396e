import type { Locator, Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { examplesOn, press, startApp, untilExamples, type App } from '../support/app';

let app: App;
beforeAll(async () => void (app = await startApp()));
afterEach(() => app.closePages());
afterAll(() => app.close());

const RUN = '#/rbm?data=dice&backend=wasm';

const shelf = (page: Page, name: string) => page.getByRole('region', { name }).getByRole('listitem');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first();

/** Each click is handled, as a person's would be, before the next. */
async function doubleClick(target: Locator, between: () => Promise<unknown>): Promise<void> {
  const { mouse } = target.page();
  await target.click();
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test('a double click opens, keeps and asks once, and a kept run can be renamed', async () => {
  const { page, faults } = await app.open(RUN);
  await page.evaluate(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset.persist = 'asked'));
  });
  await press(page, 'Epoch');
  await doubleClick(button(page, 'Runs'), () => page.getByRole('dialog').waitFor());
  const named = shelf(page, 'Named runs');
  await page.getByRole('textbox', { name: 'Name this run' }).fill('Monday');
  await button(page, 'Keep').dblclick();
  await page.getByRole('textbox', { name: 'Name this run' }).press('Enter');
  await doubleClick(button(page, 'Delete Monday'), () => button(page, 'Delete').waitFor());
  await press(page, 'Cancel');
  expect(await page.locator('body').getAttribute('data-persist')).toBe('asked');

  await press(page, 'Rename Monday');
  await page.getByRole('textbox', { name: 'New name' }).fill('Tuesday');
  await page.keyboard.press('Enter');
  await button(page, 'Rename Tuesday').waitFor();
  await page.reload();
  await press(page, 'Runs');
  await button(page, 'Rename Tuesday').waitFor();
  expect(await named.allInnerTexts()).toEqual([expect.stringMatching(/^Tuesday.*update 1/s)]);

  // The second click lands on the page behind the dialog.
  await page
    .getByRole('main', { includeHidden: true })
    .evaluate((main) => main.addEventListener('click', () => console.error('through')));
  await doubleClick(button(page, 'Close'), () => page.getByRole('dialog').waitFor({ state: 'detached' }));
  expect(faults).toEqual([]);
});

test('a run and data that another tab has on show are not deleted until it leaves them', async () => {
  const { page } = await app.open(RUN);
  await press(page, 'Epoch');
  await page.getByRole('combobox', { name: 'Data' }).selectOption('tiny');
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  await press(page, 'Epoch');
  await page.getByRole('region', { name: 'Data' }).getByRole('button', { name: 'Draw' }).click();
  await page.getByRole('figure', { name: 'The picture being drawn' }).click();
  await press(page, 'Train on these');
  await page.getByText('1 to train').waitFor();
  await untilExamples(page, 1);
  await press(page, 'Pause');
  await press(page, 'Runs');
  await shelf(page, 'Recent runs').nth(2).waitFor();

  const other = await page.context().newPage();
  await other.goto(`${app.origin}/${RUN}`);
  await press(other, 'Runs');
  const deleteData = async () => {
    await press(other, 'Delete Our drawings');
    await press(other, 'Delete');
  };
  await deleteData();
  await other.getByText('another tab').waitFor();
  await press(other, 'Delete all recent runs');
  await press(other, 'Delete 3 runs');
  await shelf(other, 'Recent runs').nth(1).waitFor({ state: 'detached' });
  await page.reload();
  await page.getByText('1 to train').waitFor();
  expect(await examplesOn(page)).toBeGreaterThan(0);

  await page.getByRole('combobox', { name: 'Data' }).selectOption('tiny');
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  await deleteData();
  await shelf(other, 'Your data').waitFor({ state: 'detached' });
});
