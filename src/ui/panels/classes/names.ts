import { max } from 'd3';
import { textWidth } from '../../../charts/geometry';

const WIDEST_NAME = 64;

/** The room to leave for class names, in pixels. */
export const nameWidthOf = (names: readonly string[]) => Math.min(max(names, textWidth) ?? 0, WIDEST_NAME);

export function shorten(name: string, width: number): string {
  const letters = [...name];
  while (letters.length > 1 && textWidth(letters.join('')) > width) letters.pop();
  return letters.join('');
}
