import { createStore } from 'zustand/vanilla';
import type { Language } from '../locales/i18n';

export const THEMES = ['light', 'dark'] as const;

/** Each follows the browser until it is chosen. */
export interface Preferences {
  lang?: Language;
  theme?: (typeof THEMES)[number];
}

export const preferences = createStore<Preferences>(() => ({}));

export const languageOf = ({ lang }: Preferences): Language =>
  lang ?? (navigator.language.startsWith('zh') ? 'zh' : 'en');
