import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Readable } from 'node:stream';
import open from 'open';
import sirv from 'sirv';
import { ISOLATION_HEADERS } from '../kernels/isolation';
import { Refusal } from '../locales/message';
import { parseSetting, number } from '../models/options';
import { SITE } from './files';
import { print } from './output';

/** The browser keeps saved runs per address, so the port stays the same unless it is asked to differ. */
export const PORT = number({ default: 5858, min: 0, max: 65_535, whole: true, stops: [] });

const LOOPBACK = '127.0.0.1';

/** Where other devices find a server that listens on every address. */
function networkAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

/** `dev` looks each file up when it is asked for, and has browsers check their copy, so a new build is seen at once. */
const sendFile = sirv(SITE, {
  dev: true,
  gzip: true,
  etag: true,
  setHeaders(response, path) {
    // These are named after their content.
    if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
  },
});

/** No request, and no rebuild in the middle of one, may end the server. */
function respond(request: IncomingMessage, response: ServerResponse): void {
  // The app asks for no ranges, sirv misreads several kinds, and HTTP lets a server answer with the whole file.
  delete request.headers.range;
  response.setHeaders(new Headers(ISOLATION_HEADERS));
  response.on('pipe', (file: Readable) => {
    file.on('error', () => response.destroy());
    // A download that is given up would hold its file open for ever.
    response.on('close', () => file.destroy());
  });
  try {
    sendFile(request, response);
  } catch {
    response.destroy();
  }
}

export async function serve(flags: { port?: string; host?: string; open: boolean }): Promise<void> {
  const host = flags.host || LOOPBACK;
  const port = Number(parseSetting({ port: PORT }, 'port', flags.port ?? PORT.default));
  const server = createServer(respond);
  await new Promise<void>((resolve, reject) => {
    server.on('error', ({ code = '' }: NodeJS.ErrnoException) =>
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
  print(`RBM Lab is at ${address}`);
  if (everywhere) for (const name of networkAddresses()) print(`Others on this network can open ${urlOf(name)}`);
  // Without a desktop there is nothing to open, and the address above is enough.
  if (flags.open) (await open(address).catch(() => undefined))?.on('error', () => {});
}
