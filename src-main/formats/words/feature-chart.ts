/** Reads a feature chart in the UCLA Phonotactic Learner's format: one row of + and - values per segment. */
import { InputError } from '../../text/input-error.ts';
import type { DecodedSource } from '../source.ts';
import { getCell, type SourceRow } from '../table/table.ts';

export interface SegmentFeatures {
  readonly isVowel: boolean;
  readonly isLong?: boolean;
  readonly isSonorant?: boolean;
}

/** Maps each symbol, without its stress digit, to its features. */
export type FeatureChart = ReadonlyMap<string, SegmentFeatures>;

const findColumnIndex = ({ cells }: SourceRow, headingPattern: RegExp): number =>
  cells.findIndex((cell) => headingPattern.test(cell));
const SYLLABIC_HEADING_PATTERN = /^syll?(abic)?$/i;

const findHeaderIndex = (rows: readonly SourceRow[]): number =>
  rows.findIndex((row, index) => {
    const columnIndex = findColumnIndex(row, SYLLABIC_HEADING_PATTERN);
    return columnIndex > 0 && index + 1 < rows.length && /^[-+−]$/.test(getCell(rows[index + 1], columnIndex));
  });

export const isFeatureChart = ({ head }: DecodedSource): boolean => findHeaderIndex(head) >= 0;

export function readFeatureChart(source: DecodedSource): FeatureChart {
  const rows = [...source.rows];
  const headerIndex = findHeaderIndex(rows);
  if (headerIndex < 0)
    throw new InputError('The data file of a word list must be a feature chart with a column "syllabic".', {
      setting: 'dataFile',
    });
  const [syllabicColumn, longColumn, sonorantColumn] = [SYLLABIC_HEADING_PATTERN, /^long$/i, /^son(orant)?$/i].map(
    (headingPattern) => findColumnIndex(rows[headerIndex], headingPattern),
  );
  return new Map(
    rows.slice(headerIndex + 1).map((row) => {
      const hasFeature = (columnIndex: number): boolean | undefined =>
        columnIndex < 0 ? undefined : getCell(row, columnIndex) === '+';
      const symbol = row.cells[0].replace(/\d$/, '').normalize('NFD');
      return [
        symbol,
        {
          isVowel: hasFeature(syllabicColumn) === true,
          isLong: hasFeature(longColumn),
          isSonorant: hasFeature(sonorantColumn),
        },
      ];
    }),
  );
}
