import { textWidth } from './geometry';

const GAP = 4;

interface PlacedLabel {
  text: string;
  left: number;
  right: number;
  /** From the top. */
  row: number;
}

function shortened(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const characters = [...text];
  while (characters.length > 0 && textWidth(`${characters.join('')}…`) > width) characters.pop();
  return `${characters.join('')}…`;
}

/** Each label beside its mark, in the highest row where it covers no other. Where the rows run out, the earliest go without. */
export function placeLabels(marks: readonly { position: number; label: string }[], width: number, rows: number) {
  const taken: PlacedLabel[] = [];
  for (const { position, label } of marks.filter(({ label }) => label).reverse()) {
    const text = shortened(label, width);
    const length = textWidth(text);
    const left = position + GAP + length <= width ? position + GAP : Math.max(position - GAP - length, 0);
    const right = left + length;
    const covered = taken.filter((other) => other.left < right + GAP && left < other.right + GAP);
    const row = Array.from({ length: rows }).findIndex((_, row) => !covered.some((other) => other.row === row));
    if (row >= 0) taken.push({ text, left, right, row });
  }
  return taken;
}
