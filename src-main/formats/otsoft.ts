import type { Tableaux } from '../grammar/tableaux.ts';
import { InputError } from '../text/input-error.ts';
import { formatUnambiguousNumber } from './table/numbers.ts';
import { writeTable, type DelimitedCell } from './table/write-table.ts';

/** `abbreviations` maps each abbreviation to its constraint's name. The format cannot represent hidden structure. */
export function writeOtsoft(
  { constraints, tableaux }: Tableaux,
  abbreviations: Readonly<Record<string, string>> = {},
): string {
  const abbreviationByName = new Map(Object.entries(abbreviations).map(([abbreviation, name]) => [name, abbreviation]));
  const rows = tableaux.flatMap(({ input, outputs }) => {
    const candidates = outputs.flatMap(({ form, frequency, parses }): DelimitedCell[][] => {
      if (frequency > 0 && parses.length > 1) {
        throw new InputError(
          `OTSoft's format has no hidden structure, and the observed form "${form}" has ${parses.length} parses. Use CSV or Praat's format.`,
        );
      }
      return parses.map(({ parse, violations }) => [
        parse,
        formatUnambiguousNumber(frequency),
        ...violations.map((count) => count || ''),
      ]);
    });
    return candidates.map((cells, index) => [index === 0 ? input : '', ...cells]);
  });
  const headerRows = [constraints, constraints.map((name) => abbreviationByName.get(name) ?? name)];
  return writeTable([...headerRows.map((names) => ['', '', '', ...names]), ...rows], '\t');
}
