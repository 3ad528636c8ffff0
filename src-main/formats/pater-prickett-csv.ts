import type { Tableaux } from '../grammar/tableaux.ts';
import { formatUnambiguousNumber } from './table/numbers.ts';
import { writeTable, type DelimitedCell } from './table/write-table.ts';

/**
 * Writes Pater & Prickett's layout: one row per input, followed by one row per overt form and one per parse of that
 * form.
 */
export function writePaterPrickettCsv({ constraints, tableaux }: Tableaux): string {
  const rows = tableaux.flatMap(({ input, outputs }): DelimitedCell[][] => [
    [input],
    ...outputs.flatMap(({ form, frequency, parses }) => [
      ['', form, formatUnambiguousNumber(frequency)],
      ...parses.map(({ parse, violations }) => ['', '', '', parse, ...violations]),
    ]),
  ]);
  return writeTable([['UR', 'SR', 'p', 'HR', ...constraints], ...rows], ',');
}
