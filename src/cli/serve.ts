import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import sirv from 'sirv';
import { Refusal } from '../locales/message';
import { parseSetting, number } from '../models/options';
import { SITE } from './files';

/** The browser keeps saved runs per address, so the port stays the same unless it is asked to differ. */
export const PORT = number({ default: 5858, min: 0, max: 65_535, whole: true, stops: [] });

export async function serve(flags: { port?: string; open: boolean }): Promise<void> {
  const port = Number(parseSetting({ port: PORT }, 'port', flags.port ?? PORT.default));
  const server = createServer(sirv(SITE, { gzip: true, etag: true }));
  await new Promise<void>((resolve, reject) => {
    server.once('error', ({ code = '' }: NodeJS.ErrnoException) =>
      reject(new Refusal('run.cannotServe', { port, code })),
    );
    server.listen(port, '127.0.0.1', resolve);
  });
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  console.log(`RBM Lab is at ${address}`);
  // Without a desktop there is nothing to open, and the address above is enough.
  if (flags.open) (await open(address).catch(() => undefined))?.on('error', () => {});
}
