import { i18n } from '../locales/i18n';
import type { TextKey } from '../locales/message';

/** A model's own wording of an option comes before the common one. */
export const optionKeys = (model: string, name: string, part: string) =>
  [`${model}.options.${name}.${part}`, `options.${name}.${part}`] as TextKey[];

/** `part` is label, help or choices.<choice>. */
export const optionText = (model: string, name: string, part: string): string => i18n.t(optionKeys(model, name, part));
