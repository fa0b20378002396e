// Ten minutes of training on each backend, during which the model changes size 100 times.

import type { CDPSession, Page } from 'playwright';
import { BACKENDS, type Backend } from '../../../src/kernels/device';
import { press, untilExamples, type App } from '../../support/app';
import { addComlink } from '../contest';
import type { Suite, Table } from '../suite';

const CHANGES = 100;
const STAY_MS = 6000;
const LEAST_STAY_MS = 2000;
const REPORT_EVERY = 20;

/** Grey input has no likelihood, whose estimates would take all of a software renderer's time. */
const SETTINGS = { wasm: 'pace=30', webgl: 'pace=10&binarize=none' };

/** Every report is taken at the default size. */
const hiddenAt = (change: number) => (change % REPORT_EVERY === 0 ? 64 : 17 + ((change * 37) % 283));

/** The JavaScript heap with its array buffers, after a collection, of the page and its workers. */
async function heapBytes(browser: CDPSession, page: Page): Promise<number> {
  const { targetInfo } = await (await page.context().newCDPSession(page)).send('Target.getTargetInfo');
  const { targetInfos } = await browser.send('Target.getTargets');
  let total = 0;
  for (const { targetId, type, url, browserContextId } of targetInfos) {
    if (browserContextId !== targetInfo.browserContextId || !['page', 'worker'].includes(type)) continue;
    // A helper thread never turns to its messages, and holds nothing but the device's memory.
    if (url.includes('helper')) continue;
    const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: false });
    const send = (method: string) =>
      new Promise<Record<string, number>>((resolve) => {
        const hear = ({ message }: { message: string }) => {
          const { id, result } = JSON.parse(message);
          if (id === undefined) return;
          browser.off('Target.receivedMessageFromTarget', hear);
          resolve(result);
        };
        browser.on('Target.receivedMessageFromTarget', hear);
        void browser.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
      });
    await send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
    total += usedSize + backingStorageSize;
    await browser.send('Target.detachFromTarget', { sessionId });
  }
  return total;
}

async function soak(app: App, backend: Backend): Promise<Table> {
  const page = await app.browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  await page.addInitScript(
    'self.Worker = class extends Worker { constructor(...a) { super(...a); self.first ??= this; } }',
  );
  await page.goto(`${app.origin}/#/rbm?backend=${backend}&${SETTINGS[backend]}`);
  await addComlink(page);
  await press(page, 'Play');
  const browser = await app.browser.newBrowserCDPSession();
  const rows: Table['rows'] = [['changes', 'matrices', 'device MB', 'heap MB']];
  const started = performance.now();
  for (let change = 1; change <= CHANGES; change++) {
    const field = page.getByRole('textbox', { name: 'Hidden units' });
    await field.fill(String(hiddenAt(change)));
    await field.press('Enter');
    await page.waitForTimeout(Math.max(started + change * STAY_MS - performance.now(), LEAST_STAY_MS));
    await untilExamples(page, 1);
    if (change % REPORT_EVERY !== 0) continue;
    console.error(`${backend}: ${change} of ${CHANGES} changes`);
    // A proxy that is collected would tell the worker to stop listening, so one is kept.
    const { resources, bytes } = await page.evaluate<Record<string, number>>(
      '(self.session ??= Comlink.wrap(self.first)).memory()',
    );
    rows.push([
      change,
      resources,
      (bytes / 2 ** 20).toFixed(1),
      ((await heapBytes(browser, page)) / 2 ** 20).toFixed(1),
    ]);
  }
  await page.close();
  return { title: `Memory over ten minutes on ${backend}`, rows };
}

export const suite: Suite = async ({ app }) => Promise.all(BACKENDS.map(async (backend) => soak(await app(), backend)));
