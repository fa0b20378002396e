import type { Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { examplesOn, press, startApp, untilExamples, type App } from '../support/app';

let app: App;
beforeAll(async () => void (app = await startApp()));
afterEach(() => app.closePages());
afterAll(() => app.close());

const failure = (page: Page) => page.getByRole('alert').filter({ hasText: 'could not be loaded' }).first();

/** Does `open` and one Retry while the files fail, and another Retry once they do not. */
async function failThenRetry(page: Page, files: RegExp, open: () => Promise<unknown>): Promise<void> {
  const retry = () => failure(page).getByRole('button', { name: 'Retry' }).click();
  await page.context().route(files, (route) => route.abort());
  await open();
  await failure(page).waitFor();
  await Promise.all([page.context().waitForEvent('requestfailed'), retry()]);
  await page.context().unroute(files);
  await retry();
}

async function openWithRun() {
  const { page } = await app.open('#/rbm?data=dice&backend=wasm');
  await press(page, 'Epoch');
  await untilExamples(page, 6);
  await page.waitForLoadState('networkidle');
  return page;
}

test('dialogs, panels and pages that fail to load do so on Retry, and the run stays', async () => {
  const page = await openWithRun();
  const everything = /\/assets\//;
  const dialogs = [
    ['Share', everything, 'Copy'],
    ['Runs', everything, 'Keep'],
    ['Import', /ImportDialog/, 'Choose files'],
    // What the dialog's own script imports.
    ['Draw', /DrawPad.*\.js/, 'Train on these'],
  ] as const;
  for (const [name, files, button] of dialogs) {
    await failThenRetry(page, files, () => press(page, name));
    await page.getByRole('dialog').getByRole('button', { name: button }).first().waitFor();
    await press(page, 'Close');
  }
  await failThenRetry(page, everything, () => page.getByRole('tab', { name: 'Repair' }).click());
  await page.getByTestId('repair').waitFor();
  await failThenRetry(page, /\.css$/, () => page.getByRole('link', { name: 'Models' }).click());
  await page.getByRole('button', { name: 'Open trained' }).first().waitFor();
  await page.getByRole('link', { name: 'Lab', exact: true }).click();
  expect(await examplesOn(page)).toBe(6);
});

test('once the server has a new build, the notice offers a reload, which keeps the run', async () => {
  const page = await openWithRun();
  await press(page, 'Runs');
  await page.getByText('on show · update 1').waitFor();
  await press(page, 'Close');
  await page.route(/\/assets\//, (route) => route.fulfill({ status: 404 }));
  await page.route(`${app.origin}/`, (route) => route.fulfill({ body: '<script src="./assets/new.js"></script>' }));
  await press(page, 'Share');
  await page.getByText('newer version').waitFor();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
  await untilExamples(page, 6);
});

test('another model, and a file, wait for the scripts of their workers', async () => {
  const page = await openWithRun();
  await failThenRetry(page, /\/assets\/trainer/, async () => {
    await page.getByRole('combobox', { name: 'Model' }).selectOption('sparse-rbm');
    await failure(page).waitFor();
    expect(await examplesOn(page)).toBe(6);
  });
  await page.waitForURL(/sparse-rbm/);

  await press(page, 'Import');
  await failThenRetry(page, /import\.worker/, async () => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Choose files')]);
    await chooser.setFiles({ name: 'a.csv', mimeType: '', buffer: Buffer.from('1,2\n3,4\n5,6\n') });
  });
  await press(page, 'Use this data');
});

test.each([/session\.worker/, /\.wasm$/])('the first run starts on Retry after %s failed', async (files) => {
  const { page } = await app.open('icon.svg');
  await failThenRetry(page, files, () => page.goto(`${app.origin}/#/rbm?data=dice&backend=wasm`));
  await press(page, 'Epoch');
  await untilExamples(page, 6);
  expect(page.url()).toContain('data=dice');
});
