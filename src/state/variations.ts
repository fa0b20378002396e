// What to offer when the user has not yet said what to vary.

import type { Option, Options, Settings, Value } from '../models/options';

/** The options that have an effect with these settings. */
export const applicable = (options: Options, settings: Settings) =>
  Object.keys(options).filter((name) => options[name].when?.(settings) ?? true);

/** Those options, with the rate first, and then the others of the first screen. */
export function firstToVary(options: Options, settings: Settings): string[] {
  const rank = (name: string) => (options[name].primary ? (name === 'rate' ? 0 : 1) : 2);
  return applicable(options, settings).sort((a, b) => rank(a) - rank(b));
}

/** Up to `count` values in order, `current` among them. Numbers are spaced widely enough to differ by eye. */
export function valuesNear(option: Option, current: Value, count: number): Value[] {
  if (option.kind === 'flag') return [false, true];
  if (option.kind !== 'number') {
    // “all” is the other choices together, and no match for any one of them.
    if (current === 'all' && option.kind === 'choice')
      return option.choices.filter((value) => value !== 'all').slice(0, count);
    const all = [...new Set([...(option.kind === 'choice' ? option.choices : option.stops), current])];
    const others = all.filter((value) => value !== current).slice(0, count - 1);
    return all.filter((value) => value === current || others.includes(value));
  }
  const stops = [...new Set([...option.stops, Number(current)])].sort((a, b) => a - b);
  const stride = Math.max(Math.floor(stops.length / (count + 1)), 1);
  const offset = stops.indexOf(Number(current)) % stride;
  const spaced = stops.filter((_, i) => i % stride === offset);
  const first = Math.max(Math.min(spaced.indexOf(Number(current)) - (count >> 1), spaced.length - count), 0);
  return spaced.slice(first, first + count);
}
