/** Praat joins the levels of a form with an arrow: `[L1 L] \-> /(L1 L)/`. */
export const ARROW = ' \\-> ';

/** Splits `text` at its first arrow. Returns undefined if there is no arrow or if either side is blank. */
export function splitAtArrow(text: string): [string, string] | undefined {
  const match = /\\->|→/.exec(text);
  const [before, after] = match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [];
  return before?.trim() && after?.trim() ? [before.trim(), after.trim()] : undefined;
}
