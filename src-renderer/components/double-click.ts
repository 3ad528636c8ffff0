/** Buttons whose every click counts: toggles, menus, column headings, and steppers marked `data-repeatable`. */
const REPEATABLE_SELECTOR = '[aria-pressed], [aria-expanded], th button, [data-repeatable]';

/**
 * Drops the second click of a double click on a button. It would repeat the action, or press the button that has replaced
 * the first, such as Resume after Cancel. Register it for the capture phase.
 */
export function ignoreRepeatedClick(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest('button') : null;
  if (event.detail < 2 || !button || button.matches(REPEATABLE_SELECTOR)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
