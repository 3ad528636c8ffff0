/** Wraps the heat map's language columns into bands that fit the available width. */

export interface HeatMapBand {
  /** A suite prefix such as `ts:`, or the empty string for languages that are in no suite. */
  readonly prefix: string;
  readonly languages: readonly string[];
  /** In pixels. */
  readonly columnWidth: number;
}

const NUMBER_COLUMN_WIDTH = 34;
const DIGIT_WIDTH = 8;
const NAME_COLUMN_WIDTH = 136;
const { compare: compareNames } = new Intl.Collator('en', { numeric: true });

export const getSuitePrefix = (language: string): string =>
  /^(?:[a-z]\w*:(?=\d{1,3}$)|factorial:[\da-f]+:(?=\d+$))/.exec(language)?.[0] ?? '';

export function splitIntoBands(languages: readonly string[], availableWidth: number): HeatMapBand[] {
  return [...Map.groupBy(languages.toSorted(compareNames), getSuitePrefix)].flatMap(([prefix, group]) => {
    const maxDigitCount = group[group.length - 1].length - prefix.length;
    const columnWidth = prefix === '' ? NAME_COLUMN_WIDTH : Math.max(NUMBER_COLUMN_WIDTH, DIGIT_WIDTH * maxDigitCount);
    const maxColumnCount = Math.max(1, Math.floor(availableWidth / columnWidth));
    const columnCount =
      maxColumnCount < group.length && maxColumnCount > 5 && prefix !== ''
        ? maxColumnCount - (maxColumnCount % 5)
        : maxColumnCount;
    return Array.from({ length: Math.ceil(group.length / columnCount) }, (_, bandIndex) => ({
      prefix,
      columnWidth,
      languages: group.slice(bandIndex * columnCount, (bandIndex + 1) * columnCount),
    }));
  });
}

/** Returns a colour level from 0 (no run succeeded) to 4 (all runs succeeded). */
export const computeHeatLevel = (successCount: number, runCount: number): number =>
  successCount === runCount ? 4 : Math.ceil((3 * successCount) / runCount);

/** Returns "✓" if all runs succeeded, "0" if none did, and otherwise a percentage rounded and clamped to 1–99. */
export function formatSuccessRate(successCount: number, runCount: number): string {
  if (successCount === runCount) return '✓';
  return String(successCount === 0 ? 0 : Math.min(99, Math.max(1, Math.round((100 * successCount) / runCount))));
}
