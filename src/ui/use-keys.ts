import { useEffect, useEffectEvent } from 'react';

let reachedByKeyboard = false;
addEventListener('keydown', ({ key }) => (reachedByKeyboard ||= key === 'Tab'));
addEventListener('pointerdown', () => (reachedByKeyboard = false));

/** A clicker's page keys work wherever the focus is; the others give way to a control that uses them. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=dialog], [role=menu]')) return true;
  if (key.startsWith('Page')) return false;
  if (target.closest('input, select, textarea')) return true;
  return key === ' ' && target.matches('button, a') && reachedByKeyboard;
}

/** Shortcuts, by `KeyboardEvent.key` with letters in lower case, for as long as the component is on screen. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.defaultPrevented || belongsToControl(event)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
