import { estimateNumber } from '../table/numbers.ts';

/** Returns the number of violation marks in a cell such as `**!`, or undefined if it has other characters. */
export const countAsterisks = (cell: string): number | undefined =>
  /^\*[*! ]*$/.test(cell) ? cell.split('*').length - 1 : undefined;

/** Returns the value of `cell` for the detection of roles: 0 if it is blank, and NaN if it is text. */
export const estimateCellValue = (cell: string): number =>
  cell === '' ? 0 : (countAsterisks(cell) ?? estimateNumber(cell) ?? NaN);

export const isTextCell = (cell: string): boolean => Number.isNaN(estimateCellValue(cell));

export const POINTING_HAND_PATTERN = /^[☞☛👉]$/u;

/** Returns 1 for a winner's mark, 0 for a loser's, and undefined for anything else. */
export function parseWinnerMark(cell: string): number | undefined {
  if (/^(0|no?|f(alse)?|l(oser)?|[-–]|)$/i.test(cell)) return 0;
  return /^(1|x|y(es)?|t(rue)?|w(in(ner)?)?|opt|[+*✓✔→>]|->)$/i.test(cell) || POINTING_HAND_PATTERN.test(cell)
    ? 1
    : undefined;
}

export const WEIGHTS_LABEL_PATTERN = /^((constraint )?weights?|w|rankings?( values?)?)( ?[:=→])?$/i;
export const TOTALS_LABEL_PATTERN = /^((grand |sub-?)?totals?|sums?|σ|∑|summe|gesamt):?$/i;
