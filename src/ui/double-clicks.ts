const isIn = (selector: string, target: EventTarget | null) =>
  target instanceof Element && target.closest(selector) !== null;

/** The overlay counts: a click on it closes the dialog. */
const DIALOG = '[role=dialog], [data-overlay]';

/**
 * A double click on a dialog's button, or on one that opens a dialog, counts once, as does Enter held down. The second
 * click would act twice, or on whatever the first had put under the pointer.
 */
export function ignoreRepeatsInDialogs(): void {
  let beganInDialog = false;
  function ignore(event: Event) {
    event.preventDefault();
    event.stopPropagation();
  }
  function onPointer(event: MouseEvent) {
    const inDialog = isIn(DIALOG, event.target);
    if (event.detail === 1) beganInDialog = inDialog;
    // Within a dialog, a double click still selects a word.
    const stays = beganInDialog && inDialog && !isIn('button', event.target);
    if (event.detail > 1 && (beganInDialog || inDialog) && !stays) ignore(event);
  }
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, onPointer, { capture: true });
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && isIn(DIALOG, event.target) && ignore(event),
    { capture: true },
  );
}
