/** The names and number formats that a sweep's table and plot share. */
import { formatSettingName } from '../../../learners/setting-fields.ts';
import { LIST_SUCCESS_SCOPE } from '../../../presentation/success-scope.ts';
import { formatSignificant } from '../../../text/format-numbers.ts';
import { formatCount, formatInteger, formatPercent } from '../../../text/format-text.ts';
import { isProportion, type MeasureName } from './measures.ts';
import type { Sweep, SweepPoint } from './sweep.ts';
import type { SweptValue } from './swept-settings.ts';

export const UNREACHED_TEXT = 'not reached';

const formatQuantity = (value: number): string =>
  value >= 1000 ? formatInteger(Math.round(value)) : formatSignificant(value);

interface MeasureWording {
  readonly name: string;
  /** The name of the estimate, in full and for a column. */
  readonly title: string;
  readonly columnTitle: string;
  readonly intervalText: string;
  readonly formatValue: (value: number) => string;
}

const PROPORTION_WORDING = {
  columnTitle: 'Proportion',
  intervalText: '95% Wilson intervals.',
  formatValue: (rate: number): string => formatPercent(rate, 1),
};

const MEAN_WORDING = {
  columnTitle: 'Mean',
  intervalText: "95% intervals for the mean, from Student's t.",
  formatValue: formatQuantity,
};

export const MEASURE_WORDING: Readonly<Record<MeasureName, MeasureWording>> = {
  success: { ...PROPORTION_WORDING, name: 'Success', title: 'Success rate' },
  winners: { ...PROPORTION_WORDING, name: 'Winners right', title: 'Runs with every winner right' },
  loss: { ...MEAN_WORDING, name: 'Loss', title: 'Mean loss' },
  'data-to-criterion': {
    name: 'Data to criterion',
    title: 'Median data to criterion',
    columnTitle: 'Median',
    intervalText:
      '95% intervals for the median, from order statistics. A run that never reached the criterion ranks above all others.',
    formatValue: formatQuantity,
  },
  'mean-error': { ...MEAN_WORDING, name: 'Mean error', title: 'Mean error' },
};

export const formatSweepTitle = ({ measure, setting }: Sweep): string =>
  `${MEASURE_WORDING[measure].title} by ${formatSettingName(setting)}`;

/** States how the intervals are computed, which languages are pooled, and on which words the runs are measured. */
export function formatMethod(sweep: Sweep): string {
  const { measure, pooledLanguageCount, duplicateLanguageCount, hasVerification } = sweep;
  return [
    MEASURE_WORDING[measure].intervalText,
    pooledLanguageCount > 1 && `Runs are pooled over ${formatInteger(pooledLanguageCount)} languages.`,
    duplicateLanguageCount > 0 &&
      `A language with several names counts once, which leaves out ${formatCount(duplicateLanguageCount, 'name')}.`,
    sweep.hasListCriterion && LIST_SUCCESS_SCOPE,
    sweep.hasSeveralShapeSets && !hasVerification && 'A grammar is measured only on the shapes that it was given.',
    hasVerification &&
      measure !== 'success' &&
      "This measure covers only the training words of a run's last round, and not all the words to be verified.",
  ]
    .filter(Boolean)
    .join(' ');
}

export const formatTick = (measure: MeasureName, value: number): string =>
  isProportion(measure) ? formatPercent(value) : formatQuantity(value);

export const formatSweptValue = ({ label, number }: SweptValue): string =>
  number !== null && Number.isSafeInteger(number) ? formatInteger(number) : label;

export const formatBound = (measure: MeasureName, value: number | null): string =>
  value === null ? UNREACHED_TEXT : MEASURE_WORDING[measure].formatValue(value);

export const formatEstimate = (measure: MeasureName, { runCount, estimate }: SweepPoint): string =>
  runCount === 0 ? '–' : formatBound(measure, estimate);

function formatInterval(measure: MeasureName, { interval }: SweepPoint): string {
  if (!interval) return '–';
  return interval.low === null
    ? UNREACHED_TEXT
    : `${formatBound(measure, interval.low)} to ${formatBound(measure, interval.high)}`;
}

/** Formats a point's estimate, interval and run counts as one phrase. */
export function describePoint(measure: MeasureName, point: SweepPoint): string {
  const intervalText = point.interval ? ` (${formatInterval(measure, point)})` : '';
  const unreachedText = point.unreachedCount > 0 ? `, ${formatInteger(point.unreachedCount)} ${UNREACHED_TEXT}` : '';
  return `${formatEstimate(measure, point)}${intervalText} in ${formatCount(point.runCount, 'run')}${unreachedText}`;
}
