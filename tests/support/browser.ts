import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'playwright';

const ON_PATH = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const INSTALLED = [
  ...(process.env.PATH ?? '').split(delimiter).flatMap((folder) => ON_PATH.map((name) => join(folder, name))),
  ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** The same WebGL everywhere. The page itself is drawn as on a machine without a GPU, not through an emulated one. */
const SOFTWARE = ['--use-angle=swiftshader', '--disable-gpu-compositing', '--disable-gpu-rasterization'];

/** BROWSER_PATH, else an installed Chrome, Chromium or Edge, else the Linux build that comes from npm. */
export async function launchOptions({ gpu = false } = {}): Promise<LaunchOptions> {
  const installed = process.env.BROWSER_PATH ?? INSTALLED.find(existsSync);
  return {
    executablePath: installed ?? (await (await import('@sparticuz/chromium')).default.executablePath()),
    args: [...(gpu ? ['--enable-gpu'] : SOFTWARE), '--enable-unsafe-swiftshader'],
  };
}
