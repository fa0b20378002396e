import { z } from 'zod';
import { createStore } from 'zustand/vanilla';
import { LANGUAGES, type Language } from '../locales/i18n';
import { THEMES } from './link';
import { rememberedStore } from './remembered';

/** How the link asks for the page to be shown. */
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

/** What was last chosen in this browser. A link's own language and theme come first, and are not remembered. */
export const chosenHere = rememberedStore(
  'preferences',
  z.object({
    lang: z.enum(LANGUAGES).optional(),
    theme: z.enum(THEMES).optional(),
    /** Where other devices find the app, as it was typed. */
    site: z.string().optional(),
  }),
);

export const languageOf = ({ lang = chosenHere.getState().lang }: Preferences): Language =>
  lang ?? (navigator.language.startsWith('zh') ? 'zh' : 'en');

/** Without one, the page follows the system. */
export const themeOf = ({ theme = chosenHere.getState().theme }: Preferences) => theme;

export function prefer(choice: Pick<Preferences, 'lang' | 'theme'>): void {
  chosenHere.setState(choice);
  preferences.setState(choice);
}

// A choice made in another tab shows here too.
chosenHere.subscribe(() => preferences.setState({}));
