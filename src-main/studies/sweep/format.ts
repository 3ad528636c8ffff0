/** A sweep as a table with notes, and as JSON records. */
import type { RunFilter } from '../../archive/run-filter.ts';
import { formatSettingName } from '../../learners/setting-fields.ts';
import {
  buildTable,
  createCountColumn,
  type Block,
  type CellLink,
  type ColumnDefinition,
} from '../../presentation/blocks.ts';
import { formatTruncation } from '../../presentation/format-run.ts';
import { formatCount, formatList } from '../../text/format-text.ts';
import type { MeasureName } from './model/measures.ts';
import { createPointScale } from './model/scales.ts';
import type { Sweep, SweepPoint } from './model/sweep.ts';
import {
  formatBound,
  formatEstimate,
  formatMethod,
  formatSweepTitle,
  formatSweptValue,
  formatTick,
  MEASURE_WORDING,
} from './model/wording.ts';

type Column = ColumnDefinition<SweepPoint>;

/** Links to the runs that the point's estimate is computed from, or to those that also match `filter`. */
export const getPointLink = (point: SweepPoint, filter: RunFilter = {}): CellLink => ({
  screen: 'runs',
  ...point.filter,
  hasResult: true,
  ...filter,
});

const createRunCountColumn = (title: string, getCount: (point: SweepPoint) => number, filter?: RunFilter): Column => ({
  ...createCountColumn(title, getCount),
  getLink: (point) => (filter && getCount(point) > 0 ? getPointLink(point, filter) : undefined),
});

const MEASURE_COUNT_COLUMNS: Partial<Record<MeasureName, Column[]>> = {
  success: [createRunCountColumn('Successes', ({ successCount }) => successCount ?? 0, { success: true })],
  winners: [createRunCountColumn('Winners right', ({ successCount }) => successCount ?? 0, { hasRightWinners: true })],
  'data-to-criterion': [
    createRunCountColumn('Not reached', ({ unreachedCount }) => unreachedCount, { reachedCriterion: false }),
  ],
};

/** Each is listed only if some point has such runs. */
const EXCLUDED_RUN_COLUMNS = [
  createRunCountColumn('No result', ({ noResultCount }) => noResultCount, { hasResult: false }),
  createRunCountColumn('Missing', ({ missingCount }) => missingCount),
];

export function listSweepColumns({ setting, measure, points }: Sweep): Column[] {
  const createBoundColumn = (title: string, bound: 'low' | 'high'): Column => ({
    title,
    getValue: ({ interval }) => interval?.[bound],
    formatText: ({ interval }) => (interval ? formatBound(measure, interval[bound]) : '–'),
    kind: 'number',
  });
  return [
    { title: 'Series', getValue: ({ series }) => series },
    {
      title: formatSettingName(setting).replace(/^./, (initial) => initial.toUpperCase()),
      getValue: ({ value }) => value.number ?? value.label,
      formatText: ({ value }) => formatSweptValue(value),
      kind: points.every(({ value }) => value.number !== null) ? 'number' : undefined,
    },
    createRunCountColumn('Runs', ({ runCount }) => runCount, {}),
    ...(MEASURE_COUNT_COLUMNS[measure] ?? []),
    {
      title: MEASURE_WORDING[measure].columnTitle,
      getValue: ({ estimate }) => estimate,
      formatText: (point) => formatEstimate(measure, point),
      getLink: (point) => (point.runCount > 0 ? getPointLink(point) : undefined),
      kind: 'number',
    },
    createBoundColumn('95% from', 'low'),
    createBoundColumn('to', 'high'),
    ...EXCLUDED_RUN_COLUMNS.filter(({ getValue }) => points.some((point) => getValue(point) !== 0)),
  ];
}

const UNMEASURED_RUN_TEXTS: Readonly<Record<MeasureName, string>> = {
  success: 'A grammar on variable data has a fit, and is neither a success nor a failure.',
  winners: 'Only batch MaxEnt on categorical data has this second criterion.',
  loss: 'Only batch MaxEnt has a loss.',
  'data-to-criterion': 'Only on-line learners on categorical data have a criterion to reach.',
  'mean-error': 'Only a grammar on variable data has a mean error.',
};

const MAX_LISTED_LABEL_COUNT = 3;

/** States what the table and the plot count and omit, beyond the plot's own caption. */
export function listSweepNotes(sweep: Sweep): string[] {
  const { setting, measure, points, unsweptLabels, unmeasuredRunCount } = sweep;
  return [
    sweep.hasIdenticalRuns &&
      'A deterministic learner has the same result in all runs on a language, so an interval counts each language once.',
    points.some(({ runCount, interval }) => runCount > 0 && !interval) &&
      `An interval requires ${measure === 'data-to-criterion' ? 6 : 2} runs that can differ.`,
    measure === 'loss' && 'Losses are comparable only on the same words and under the same prior.',
    sweep.pooledLanguageCount > 1 &&
      points.some(({ missingCount, noResultCount }) => missingCount + noResultCount > 0) &&
      'Some runs are missing or have no result, so the points may cover different languages.',
    unmeasuredRunCount > 0 && `Left out: ${formatCount(unmeasuredRunCount, 'run')}. ${UNMEASURED_RUN_TEXTS[measure]}`,
    unsweptLabels.length > 0 &&
      `Left out, since "${formatSettingName(setting)}" is not swept there: ${formatList(unsweptLabels, MAX_LISTED_LABEL_COUNT)}.`,
  ].filter((note) => note !== false);
}

/** In characters. */
const TEXT_PLOT_WIDTH = 26;

/** A column that plots each point on one line, with its interval. An arrow marks a value that was never reached. */
function createTextPlotColumn({ measure, points }: Sweep): Column {
  const { min, max, isLog, getPosition } = createPointScale(measure, points);
  const getIndex = (value: number | null): number =>
    value === null ? TEXT_PLOT_WIDTH : Math.round(getPosition(value) * (TEXT_PLOT_WIDTH - 1));
  const [minText, maxText] = [min, max].map((tick) => formatTick(measure, tick));
  return {
    title: (isLog ? `${minText} (log)` : minText).padEnd(TEXT_PLOT_WIDTH - maxText.length) + maxText,
    getValue({ runCount, estimate, interval }) {
      if (runCount === 0) return '';
      const characters = Array.from({ length: TEXT_PLOT_WIDTH + 1 }, (_, index): string =>
        index < TEXT_PLOT_WIDTH ? '·' : '',
      );
      if (interval) characters.fill('─', getIndex(interval.low), getIndex(interval.high) + 1);
      if (interval?.high === null) characters[TEXT_PLOT_WIDTH] = '→';
      characters[getIndex(estimate)] = estimate === null ? '▶' : '●';
      return characters.join('');
    },
  };
}

const MAX_TERMINAL_ROW_COUNT = 200;

/** The table for the terminal, with a plot in its last column. A single series is named in the caption. */
export function buildSweepBlocks(sweep: Sweep): Block[] {
  const { points } = sweep;
  const hasOneSeries = points.length > 0 && points.every(({ series }) => series === points[0].series);
  const columns = [...listSweepColumns(sweep).slice(hasOneSeries ? 1 : 0), createTextPlotColumn(sweep)];
  const caption =
    formatSweepTitle(sweep) +
    (hasOneSeries ? `: ${points[0].series}` : '') +
    formatTruncation(points.length, MAX_TERMINAL_ROW_COUNT);
  return [
    buildTable(caption, columns, points.slice(0, MAX_TERMINAL_ROW_COUNT)),
    [formatMethod(sweep), ...listSweepNotes(sweep)].join('\n'),
  ];
}

export interface SweepPointRecord {
  readonly setting: string;
  readonly value: number | string;
  readonly series: string;
  readonly learner: string;
  readonly language: string | null;
  readonly otherValues: Readonly<Record<string, string>>;
  readonly measure: MeasureName;
  readonly estimate: number | null;
  readonly interval: readonly [number | null, number | null] | null;
  readonly runs: number;
  readonly successes: number | null;
  readonly notReached: number;
  readonly noResults: number;
  readonly missing: number;
}

export const serializeSweep = ({ setting, measure, points }: Sweep): SweepPointRecord[] =>
  points.map((point) => ({
    setting,
    value: point.value.number ?? point.value.label,
    series: point.series,
    learner: point.learner,
    language: point.language,
    otherValues: point.otherValues,
    measure,
    estimate: point.estimate,
    interval: point.interval && [point.interval.low, point.interval.high],
    runs: point.runCount,
    successes: point.successCount,
    notReached: point.unreachedCount,
    noResults: point.noResultCount,
    missing: point.missingCount,
  }));
