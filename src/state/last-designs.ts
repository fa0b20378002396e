import { createJSONStorage, persist } from 'zustand/middleware';
import { createStore } from 'zustand/vanilla';

/** Each page's part of the address as this tab last had it, so that the page's link leads back to its design. */
export const lastDesigns = createStore(
  persist((): Record<string, string | undefined> => ({}), {
    name: 'rbm-lab-designs',
    storage: createJSONStorage(() => sessionStorage),
  }),
);
