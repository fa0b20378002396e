import { useStore } from 'zustand';
import type { Figures } from '../../../lessons/engine/actions';
import type { Text } from '../../../lessons/engine/lesson';
import { formatPlainly } from '../../../locales/format';
import { languageOf, preferences } from '../../../state/preferences';

/** Puts a lesson's text into the current language, with the figures in their places. */
export function useText() {
  const language = useStore(preferences, languageOf);
  return (text: Text, figures: Figures = {}) =>
    text[language].replace(/{{(\w+)}}/g, (_, name: string) => formatPlainly(figures[name] ?? NaN));
}
