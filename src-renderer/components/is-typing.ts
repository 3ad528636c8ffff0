/** Whether the event's target is a text field, in which case the key press is not a shortcut. */
export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches('input:not([type=checkbox], [type=radio]), textarea');
