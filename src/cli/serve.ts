import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import open from 'open';
import sirv from 'sirv';
import { Refusal } from '../locales/message';
import { parseSetting, number } from '../models/options';
import { SITE } from './files';

/** The browser keeps saved runs per address, so the port stays the same unless it is asked to differ. */
export const PORT = number({ default: 5858, min: 0, max: 65_535, whole: true, stops: [] });

const LOOPBACK = '127.0.0.1';

/** Where other devices find a server that listens on every address. */
function networkAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

export async function serve(flags: { port?: string; host?: string; open: boolean }): Promise<void> {
  const host = flags.host || LOOPBACK;
  const port = Number(parseSetting({ port: PORT }, 'port', flags.port ?? PORT.default));
  const server = createServer(sirv(SITE, { gzip: true, etag: true }));
  await new Promise<void>((resolve, reject) => {
    server.once('error', ({ code = '' }: NodeJS.ErrnoException) =>
      reject(
        flags.host
          ? new Refusal('sharing.cannotListen', { host, port, code })
          : new Refusal('run.cannotServe', { port, code }),
      ),
    );
    server.listen(port, host, resolve);
  });
  const bound = server.address() as AddressInfo;
  const urlOf = (name: string) => `http://${name.includes(':') ? `[${name}]` : name}:${bound.port}/`;
  const everywhere = ['0.0.0.0', '::'].includes(bound.address);
  const address = urlOf(everywhere ? LOOPBACK : host);
  console.log(`RBM Lab is at ${address}`);
  if (everywhere) for (const name of networkAddresses()) console.log(`Others on this network can open ${urlOf(name)}`);
  // Without a desktop there is nothing to open, and the address above is enough.
  if (flags.open) (await open(address).catch(() => undefined))?.on('error', () => {});
}
