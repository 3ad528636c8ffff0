import Papa from 'papaparse';
import { escapeFormula } from './formula-escape.ts';

export type DelimitedCell = string | number;

export function writeTable(rows: readonly (readonly DelimitedCell[])[], delimiter: string): string {
  const escapedRows = rows.map((cells) => cells.map((cell) => (typeof cell === 'string' ? escapeFormula(cell) : cell)));
  // An unquoted semicolon or tab could be detected as the delimiter.
  const needsQuotes = (cell: DelimitedCell): boolean =>
    delimiter === ',' && typeof cell === 'string' && /[;\t]/.test(cell);
  return `${Papa.unparse(escapedRows, { delimiter, newline: '\n', quotes: needsQuotes })}\n`;
}
