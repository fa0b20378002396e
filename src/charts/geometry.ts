export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export type Rect = Point & Size;
export type Interval = readonly [low: number, high: number];

/** Which of `count` equal parts of `length` holds `offset`. */
export function partAt(offset: number, length: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor((offset / length) * count)));
}

/** The range of the finite values, widened where it would have no length. */
export function extentOf(lists: ArrayLike<number>[], positiveOnly = false): Interval {
  let low = Infinity;
  let high = -Infinity;
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      const value = list[i];
      if (!Number.isFinite(value) || (positiveOnly && value <= 0)) continue;
      if (value < low) low = value;
      if (value > high) high = value;
    }
  }
  if (low < high) return [low, high];
  if (low > high || low === 0) return positiveOnly ? [1, 10] : [0, 1];
  return [low - Math.abs(low) / 10, high + Math.abs(high) / 10];
}

let zoom = 1;

/** Reading the type size costs a style pass, so it is done only when a chart changes size. */
export function readZoom(): void {
  zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}

/** A length given for 16 px type, at the page's type size, which grows with the window. */
export const scaled = (pixels: number) => Math.round(pixels * zoom);

/** A text's width at the charts' type size, estimated because measuring it would force a layout on every frame. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) width += character >= '\u2e80' ? 12 : 7.2;
  return width * zoom;
}
