import type { Tableau, Tableaux } from '../../grammar/tableaux.ts';
import { formatCount, formatList } from '../../text/format-text.ts';
import type { ReadingNote } from '../note-collector.ts';
import { quoteCell } from '../table/table.ts';

export function hasOnlyNegativeViolations(tableaux: readonly Tableau[]): boolean {
  const hasViolation = (predicate: (count: number) => boolean): boolean =>
    tableaux.some(({ outputs }) =>
      outputs.some(({ parses }) => parses.some(({ violations }) => violations.some(predicate))),
    );
  return !hasViolation((count) => count > 0) && hasViolation((count) => count < 0);
}

/** Returns warnings about data that are valid but probably unintended. */
export function collectTableauWarnings({ tableaux }: Tableaux): ReadingNote[] {
  const warnings: ReadingNote[] = [];
  const tableauxWithoutData = tableaux.filter(({ outputs }) => outputs.every(({ frequency }) => frequency === 0));
  if (tableauxWithoutData.length === tableaux.length) {
    warnings.push({
      text: 'No candidate has a frequency. If the data are in a second file, add it as the data file.',
      setting: 'dataFile',
    });
  } else if (tableauxWithoutData.length > 0) {
    const inputs = tableauxWithoutData.map(({ input }) => quoteCell(input));
    warnings.push({
      text: `${formatCount(tableauxWithoutData.length, 'tableau has', 'tableaux have')} no data: ${formatList(inputs, 5)}.`,
    });
  }
  const inputsBySpelling = Map.groupBy(
    tableaux.map(({ input }) => input),
    (input) => input.normalize('NFKC').toLowerCase().replace(/\.$/, ''),
  );
  const similarInputs = [...inputsBySpelling.values()].filter((inputs) => inputs.length > 1);
  if (similarInputs.length > 0) {
    const spellings = similarInputs.map((inputs) => inputs.map(quoteCell).join(' and '));
    warnings.push({
      text: `Inputs that differ only in case, character width or a final period were kept as separate tableaux: ${formatList(spellings, 5)}.`,
    });
  }
  if (hasOnlyNegativeViolations(tableaux)) {
    warnings.push({
      text: 'Every violation is negative, and so counts as a reward. If they are penalties, drop the minus signs.',
    });
  }
  return warnings;
}
