import type { HTMLAttributes, KeyboardEvent } from 'react';

interface Selection {
  label: string;
  count: number;
  /** How far the up and down arrows move. */
  stride: number;
  selected?: number;
  nameOf: (index: number) => string;
  onSelect?: (index: number) => void;
}

/** The role and keys of a drawing. One that offers a choice among numbered items acts as a slider over them. */
export function selectionProps(selection: Selection): HTMLAttributes<HTMLElement> {
  const { label, count, stride, selected, nameOf, onSelect } = selection;
  if (!onSelect || count === 0) return { role: 'img', 'aria-label': label };
  const current = selected ?? 0;
  const moves: Record<string, number | undefined> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -stride,
    ArrowDown: stride,
    Home: -current,
    End: count - 1 - current,
    Enter: 0,
  };
  return {
    role: 'slider',
    tabIndex: 0,
    'aria-label': label,
    'aria-valuemin': 1,
    'aria-valuemax': count,
    'aria-valuenow': current + 1,
    'aria-valuetext': nameOf(current),
    onKeyDown(event: KeyboardEvent) {
      const move = moves[event.key];
      if (move === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      const next = selected === undefined && event.key !== 'End' ? 0 : current + move;
      if (next >= 0 && next < count) onSelect(next);
    },
  };
}
