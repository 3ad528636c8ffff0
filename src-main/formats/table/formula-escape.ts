/**
 * Escapes `name` so that a spreadsheet does not evaluate it as a formula. The prefix is an apostrophe, but a space
 * before `@`, because `'@` is a stressed schwa in SAMPA. Parsing removes both prefixes.
 */
export const escapeFormula = (name: string): string => name.replace(/^'*[=+-]/, "'$&").replace(/^@/, ' @');

export const unescapeFormula = (cell: string): string =>
  cell[0] === "'" && /^'+[=+-]/.test(cell) ? cell.slice(1) : cell;
