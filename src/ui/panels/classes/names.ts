import { max } from 'd3';
import { textWidth } from '../../../charts/geometry';

const WIDEST_NAME = 80;

/** The room to leave for class names, in pixels. */
export const nameWidthOf = (names: readonly string[]) => Math.min(max(names, textWidth) ?? 0, WIDEST_NAME);

export function shorten(name: string, width: number): string {
  const letters = [...name];
  if (letters.length === 1 || textWidth(name) <= width) return name;
  while (letters.length > 1 && textWidth(`${letters.join('')}…`) > width) letters.pop();
  return `${letters.join('')}…`;
}
