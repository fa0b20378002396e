// A student with a calculator, who knows only what the stepper shows.

import { expect } from 'vitest';
import { say } from '../../src/locales/i18n';
import type { Narration } from '../../src/models/narration';

/** name = text = result, with the names that stand under the numbers. */
export interface ShownLine {
  name: string;
  text: string;
  named: [name: string, text: string][];
  result: string;
}

export function shown({ numbers }: Narration): ShownLine[] {
  if (typeof numbers === 'string') throw new Error(`no working in: ${numbers}`);
  return numbers.map(({ name, parts, result }) => ({
    name: say(name),
    text: parts.map((part) => (typeof part === 'string' ? part : part.text)).join(''),
    named: parts.flatMap((part): ShownLine['named'] => (typeof part === 'string' ? [] : [[say(part.name), part.text]])),
    result,
  }));
}

export const numberIn = (text: string) => Number(text.replaceAll('−', '-').replaceAll(',', ''));

const KEYS = {
  σ: (x: number) => 1 / (1 + Math.exp(-x)),
  root: Math.sqrt,
  exp: Math.exp,
  max: Math.max,
  min: Math.min,
  sign: Math.sign,
};

function calculate(text: string): number {
  const code = text
    .replace(/,(?=\d{3})/g, '')
    .replaceAll('−', '-')
    .replaceAll('×', '*')
    .replaceAll('²', '**2')
    .replaceAll('√', 'root');
  return new Function(...Object.keys(KEYS), `return ${code}`)(...Object.values(KEYS));
}

const digitsOf = (text: string) =>
  numberIn(text)
    .toExponential()
    .replace(/e.*|\D/g, '').length;

/** Every line gives its result, to the last digit shown and to two at least, and later lines go on from it. */
export function workThrough(lines: ShownLine[]): number {
  const results = new Map<string, string>();
  for (const { name, text, named, result } of lines) {
    const rounded = Number(calculate(text).toPrecision(Math.max(digitsOf(result), 2)));
    expect(rounded + 0, `${name} = ${text}`).toBe(numberIn(result) + 0);
    for (const [term, value] of named) if (results.has(term)) expect(value, term).toBe(results.get(term));
    results.set(name, result);
  }
  return numberIn(lines.at(-1)!.result);
}
