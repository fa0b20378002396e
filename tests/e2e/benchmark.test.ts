import { expect, onTestFinished, test } from 'vitest';
import { press, startApp } from '../support/app';

test('the benchmark goes on past what fails, times the lab, and its report is copied without the clipboard API', async () => {
  const app = await startApp();
  onTestFinished(() => app.close());
  const { page, faults } = await app.open('#/rbm/benchmark?data=tiny');
  page.on('worker', (worker) =>
    worker
      .evaluate(() => {
        WebGL2RenderingContext.prototype.drawArrays = WebGL2RenderingContext.prototype.drawElements = () => {
          throw new Error('no drawing today');
        };
      })
      .catch(() => {}),
  );
  // Plain http has none.
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await press(page, 'Measure');
  await page.getByTestId('timed-lab').locator('canvas').first().waitFor();
  await page.getByRole('cell', { name: /fps/ }).waitFor();
  await press(page, 'Cancel');

  await press(page, 'Copy the result');
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const report = await page.getByLabel('A report to paste').inputValue();
  expect(report).toMatch(/784 × 64.*\d at \d+ fps \| — \| — \| — \| — \|/);
  expect(report).toMatch(/Ours, WebGL failed at 784 × 64.*no drawing today/);
  expect(faults).toEqual([]);
});
