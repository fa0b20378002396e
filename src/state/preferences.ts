import { createStore } from 'zustand/vanilla';
import type { Language } from '../locales/i18n';

export const THEMES = ['light', 'dark'] as const;

/** How the page is shown. The language and the theme follow the browser until they are chosen. */
export interface Preferences {
  lang?: Language;
  theme?: (typeof THEMES)[number];
  font?: 'large';
  /** The only panels on show, as filters,error. */
  show?: string;
  /** Without the header, for a slide or a course page. */
  embed?: boolean;
}

export const preferences = createStore<Preferences>(() => ({}));

export const languageOf = ({ lang }: Preferences): Language =>
  lang ?? (navigator.language.startsWith('zh') ? 'zh' : 'en');
