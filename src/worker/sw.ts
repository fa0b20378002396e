// Stores the app for use offline, and isolates it on hosts that send no such headers. It never skips waiting, so an open
// page keeps its version.

import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { ISOLATION_HEADERS } from '../kernels/isolation';

declare const self: { __WB_MANIFEST: PrecacheEntry[] };

clientsClaim();
addPlugins([
  {
    async handlerWillRespond({ response }) {
      const isolated = new Response(response.body, response);
      for (const [name, value] of Object.entries(ISOLATION_HEADERS)) isolated.headers.set(name, value);
      return isolated;
    },
  },
]);
// Every link is the one page with a hash, and other paths on the host are not this app's.
precacheAndRoute(self.__WB_MANIFEST);
// What is too large to store beforehand is stored once it has been asked for.
registerRoute(/\/data\/mnist\.npz$/, new CacheFirst());
