import { useStore } from 'zustand';
import type { Titled } from '../../locales/message';
import { preferences } from '../../state/preferences';

/** Whether the panel has the whole window, as for an audience. */
export const useEnlarged = (panel: Titled) => useStore(preferences, ({ show }) => show === panel);
