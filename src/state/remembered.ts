import { z } from 'zod';
import { createStore, type StoreApi } from 'zustand/vanilla';

/** Storage may be blocked or full, and what it holds may be anything. */
function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * A small store that outlasts a reload: in `localStorage` shared by every tab, in `sessionStorage` this tab's own.
 * `schema` fills an empty object with the initial state, and may have codecs for what JSON cannot hold.
 */
export function rememberedStore<State extends object>(
  name: string,
  schema: z.ZodType<State>,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): StoreApi<State> {
  const key = `rbm-lab ${name}`;
  const read = () => orNothing(() => schema.parse(JSON.parse(window[area].getItem(key)!))) ?? schema.parse({});
  let stored = read();
  const store = createStore<State>(() => stored);
  store.subscribe((state) => {
    if (state !== stored) orNothing(() => window[area].setItem(key, JSON.stringify(z.encode(schema, state))));
  });
  addEventListener('storage', (event) => event.key === key && store.setState((stored = read()), true));
  return store;
}
