import { createInstance } from 'i18next';
import { en } from './en';
import type { Message } from './message';
import { zh } from './zh';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const i18n = createInstance();
void i18n.init({
  lng: 'en',
  resources: { en: { translation: en }, zh: { translation: zh } },
  initAsync: false,
  // Results go to React or a terminal, never into markup.
  interpolation: { escapeValue: false },
});

/** A message in the current language. The value `context` picks a variant of its text, key_context. */
export function say({ key, values }: Message): string {
  return i18n.t(key, { replace: values, context: values?.context?.toString() });
}
