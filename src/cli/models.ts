import { i18n } from '../locales/i18n';
import { optionText } from '../models/option-texts';
import type { Option } from '../models/options';
import { MODELS } from '../models/registry';
import { print, printTable } from './output';

function rangeOf(option: Option) {
  if (option.kind === 'number') return { min: option.min, max: option.max };
  if (option.kind === 'sizes') return { min: 1, max: option.max };
  return { choices: option.kind === 'choice' ? option.choices : [false, true] };
}

export function listModels({ json }: { json?: boolean }): void {
  const models = MODELS.map(({ id, options }) => ({
    id,
    title: i18n.t(`${id}.title`),
    options: Object.entries(options).map(([name, option]) => ({
      name,
      default: option.default,
      ...rangeOf(option),
      live: option.live ?? false,
      help: optionText(id, name, 'help'),
    })),
  }));
  if (json) return print(JSON.stringify({ models }));
  for (const { id, title, options } of models) {
    print(`${id}: ${title}`);
    printTable(
      options.map(({ name, default: value, choices, min, max, help }) => [
        `  ${name}`,
        String(value),
        choices?.join('|') ?? `${min}…${max}`,
        help,
      ]),
    );
    print();
  }
}
