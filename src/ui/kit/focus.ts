/** Focuses a layer that opens, instead of its first button, whose tooltip would otherwise open with it. */
export function focusLayer(event: Event): void {
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.focus();
}
