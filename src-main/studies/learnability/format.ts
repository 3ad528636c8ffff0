/** The learnability table and its correlations, as blocks, CSV rows and JSON records. */
import { CLASS_KEYS, CLASS_NAMES, getAnswer, getLeastK, type ClassKey } from '../../analysis/subregular/classes.ts';
import { buildTable, type Block, type CellLink, type ColumnDefinition } from '../../presentation/blocks.ts';
import {
  CLASS_LEGEND,
  formatClassAnswer,
  formatSummaryTier,
  getClassCellValue,
  RANKING_FOOTNOTE,
} from '../../presentation/format-classes.ts';
import { CORRELATION_COLUMNS } from '../../presentation/format-correlation.ts';
import { formatCount, formatInteger, formatList, formatPercent } from '../../text/format-text.ts';
import type { MeasureAssociation } from './model/associations.ts';
import {
  countMissingRuns,
  findResultCell,
  type LearnabilityCell,
  type LearnabilityColumn,
  type LearnabilityRow,
  type LearnabilityTable,
} from './model/table.ts';

export interface LearnabilityColumnDefinition extends ColumnDefinition<LearnabilityRow> {
  /** Sorts the hardest or rarest languages first. Equal keys are sorted by language. */
  readonly getSortKey: (row: LearnabilityRow) => number;
  /** The yes-or-no result of a cell. Null if the question does not apply, and undefined for any other kind of cell. */
  readonly getResult?: (row: LearnabilityRow) => boolean | null | undefined;
}

/** The text of a language property that is still being computed. */
const PENDING_TEXT = '…';

const MISSING_TEXT = 'Missing';

/** The sort key of a cell without a result, which exceeds that of every result. */
const MISSING_SORT_KEY = 101;

const getFootnoteMark = ({ dependsOnRanking }: LearnabilityRow): string => (dependsOnRanking ? '†' : '');

const formatYesNo = (value: boolean | null | undefined, suffix = ''): string | null =>
  value === undefined ? PENDING_TEXT : value === null ? null : (value ? 'Yes' : 'No') + suffix;

const LANGUAGE_COLUMNS: readonly LearnabilityColumnDefinition[] = [
  {
    title: 'Language',
    getValue: ({ language }) => language,
    getLink: ({ reference }) => ({ screen: 'languages', name: reference }),
    getSortKey: () => 0,
  },
  {
    title: 'Attested',
    getValue: ({ attestedCount }) =>
      attestedCount === undefined ? PENDING_TEXT : attestedCount > 0 ? formatCount(attestedCount, 'language') : 'No',
    getResult: ({ attestedCount }) => (attestedCount === undefined ? undefined : attestedCount > 0),
    getSortKey: ({ attestedCount = 0 }) => attestedCount,
  },
  {
    title: 'Grammar',
    getValue: ({ representable, isSolverRunMissing }) =>
      isSolverRunMissing ? MISSING_TEXT : formatYesNo(representable),
    getResult: ({ representable, isSolverRunMissing }) => (isSolverRunMissing ? undefined : representable),
    getLink: ({ solverRunId }) => (solverRunId === null ? undefined : { screen: 'run', id: solverRunId }),
    getSortKey: ({ representable }) => Number(representable ?? MISSING_SORT_KEY),
  },
  {
    title: 'Distinct',
    getValue: (row) => formatYesNo(row.isDistinct, getFootnoteMark(row)),
    getResult: ({ isDistinct }) => isDistinct,
    getSortKey: ({ isDistinct }) => Number(isDistinct ?? MISSING_SORT_KEY),
  },
];

function getClassSortKey({ classes }: LearnabilityRow, classKey: ClassKey): number {
  if (!classes) return MISSING_SORT_KEY + 1;
  const sortKeys = {
    no: -Number.MAX_SAFE_INTEGER,
    yes: -(getLeastK(classes, classKey) ?? 0),
    undecided: MISSING_SORT_KEY,
  };
  return sortKeys[getAnswer(classes, classKey)];
}

const CLASS_COLUMNS = CLASS_KEYS.map((classKey): LearnabilityColumnDefinition => ({
  title: CLASS_NAMES[classKey].abbreviation,
  getValue(row) {
    if (row.classes === undefined) return PENDING_TEXT;
    return row.classes && formatClassAnswer(row.classes, classKey) + getFootnoteMark(row);
  },
  getSortKey: (row) => getClassSortKey(row, classKey),
}));

function formatSuccessRate({ successCount, runCount, plannedCount }: LearnabilityCell): string {
  const scope = runCount < plannedCount ? ` (${formatInteger(runCount)} of ${formatCount(plannedCount, 'run')})` : '';
  return formatPercent(successCount / runCount) + scope;
}

function getCellLink({ cells }: LearnabilityRow, columnIndex: number): CellLink | undefined {
  const cell = cells[columnIndex];
  if (!cell || cell.runCount === 0) return undefined;
  return cell.runId ? { screen: 'run', id: cell.runId } : { screen: 'runs', condition: cell.conditionKey };
}

const createLearnerColumn = (
  { label, inputKind }: LearnabilityColumn,
  columnIndex: number,
): LearnabilityColumnDefinition => ({
  title: label,
  getValue(row) {
    const cell = row.cells[columnIndex];
    if (!cell) return null;
    if (cell.runCount === 0) return MISSING_TEXT;
    if (cell.plannedCount > 1) return formatSuccessRate(cell);
    const footnoteMark = inputKind === 'sample' ? getFootnoteMark(row) : '';
    if (cell.successCount === 0) return `Failed${footnoteMark}`;
    return cell.sampleSyllables === null ? 'Learned' : `${cell.sampleSyllables} σ${footnoteMark}`;
  },
  getResult({ cells }) {
    const cell = cells[columnIndex];
    return cell && (cell.plannedCount > 1 || cell.runCount === 0 ? undefined : cell.successCount > 0);
  },
  getLink: (row) => getCellLink(row, columnIndex),
  getSortKey(row) {
    const cell = findResultCell(row, columnIndex);
    return cell ? (100 * cell.successCount) / cell.runCount - (cell.sampleSyllables ?? 0) : MISSING_SORT_KEY;
  },
});

const createLearningTimeColumn = (
  { label }: LearnabilityColumn,
  columnIndex: number,
): LearnabilityColumnDefinition => ({
  title: `Data to criterion: ${label}`,
  getValue({ cells }) {
    const cell = cells[columnIndex];
    if (cell?.runCount === 0) return MISSING_TEXT;
    if (cell?.dataToCriterion === undefined) return null;
    return cell.dataToCriterion === null ? 'Not met' : formatInteger(cell.dataToCriterion);
  },
  getLink: (row) => getCellLink(row, columnIndex),
  getSortKey(row) {
    const dataCount = findResultCell(row, columnIndex)?.dataToCriterion;
    return dataCount === undefined ? MISSING_SORT_KEY : -(dataCount ?? Number.MAX_SAFE_INTEGER);
  },
});

export const createLearnabilityColumns = ({ columns }: LearnabilityTable): LearnabilityColumnDefinition[] => [
  ...LANGUAGE_COLUMNS,
  ...columns.flatMap((column, columnIndex) => [
    createLearnerColumn(column, columnIndex),
    ...(column.hasLearningTime ? [createLearningTimeColumn(column, columnIndex)] : []),
  ]),
  ...CLASS_COLUMNS,
];

export interface SortOrder {
  /** The title of a column. An unknown title sorts by language. */
  readonly title: string;
  readonly isDescending: boolean;
}

export function sortLearnabilityTable(table: LearnabilityTable, { title, isDescending }: SortOrder): LearnabilityTable {
  const { getSortKey } =
    createLearnabilityColumns(table).find((column) => column.title === title) ?? LANGUAGE_COLUMNS[0];
  const collator = new Intl.Collator('en', { numeric: true });
  const rows = table.rows.toSorted((a, b) => getSortKey(a) - getSortKey(b) || collator.compare(a.language, b.language));
  return { ...table, rows: isDescending ? rows.reverse() : rows };
}

function formatScopeNote(rows: readonly LearnabilityRow[]): string {
  const listNames = rows.filter(({ isWholeList }) => isWholeList).map(({ language }) => language);
  const scope = 'results are on words of two or more light and heavy syllables.';
  if (listNames.length === 0) return `All ${scope}`;
  const listNote = `A list is judged on all its words: ${formatList(listNames, 5)}.`;
  return listNames.length === rows.length ? listNote : `${listNote} The other ${scope}`;
}

export const listLearnabilityNotes = ({ columns, rows }: LearnabilityTable): string[] => [
  formatScopeNote(rows),
  'n σ: learned from words of up to n syllables. –: the question does not apply, or the runs have no result.',
  ...(columns.some(({ hasLearningTime }) => hasLearningTime)
    ? ['Data to criterion: the median over the runs, with those that never met the criterion last.']
    : []),
  ...(rows.some((row) => countMissingRuns(row) > 0) ? ['Missing runs are left out, and are not failures.'] : []),
  `${CLASS_LEGEND} The classes are those of these words: removing monosyllables or a weight can change them.`,
  ...(rows.some(({ dependsOnRanking }) => dependsOnRanking) ? [RANKING_FOOTNOTE] : []),
];

export const ASSOCIATION_TITLE = 'What predicts what';

export const ASSOCIATION_COLUMNS = {
  suite: { title: 'Suite', getValue: ({ suite }) => suite },
  measures: {
    title: 'Measures',
    getValue: ({ firstMeasure, secondMeasure }) => `${firstMeasure}, with ${secondMeasure}`,
  },
  ...CORRELATION_COLUMNS,
} satisfies Record<string, ColumnDefinition<MeasureAssociation>>;

export const buildLearnabilityBlocks = (
  table: LearnabilityTable,
  associations: readonly MeasureAssociation[],
): Block[] => [
  buildTable('', createLearnabilityColumns(table), table.rows),
  listLearnabilityNotes(table).join('\n'),
  ...(associations.length > 0 ? [buildTable(ASSOCIATION_TITLE, Object.values(ASSOCIATION_COLUMNS), associations)] : []),
];

/** The keys end in a learner's label. Only an automaton learner has `sampleSyllables`, and only an on-line one `dataToCriterion`. */
type LearnerResultFields = Readonly<
  Record<`${'success' | 'sampleSyllables' | 'dataToCriterion'}: ${string}`, number | null>
>;

export interface LearnabilityRecord extends LearnerResultFields {
  readonly language: string;
  readonly title: string;
  readonly suite: string;
  readonly attested: boolean | null;
  readonly languages: number | null;
  readonly nearest: string | null;
  readonly representable: boolean | null;
  readonly distinct: boolean | null;
  readonly states: number | null;
  readonly dependsOnRanking: boolean | null;
  /** The number of the row's runs that are not yet executed, or deleted. */
  readonly missingRuns: number;
}

export function serializeLearnabilityRow(
  columns: readonly LearnabilityColumn[],
  row: LearnabilityRow,
): LearnabilityRecord {
  const learnerEntries = columns.flatMap(({ label, inputKind }, columnIndex): [string, number | null][] => {
    const cell = findResultCell(row, columnIndex);
    const successEntry: [string, number | null] = [
      `success: ${label}`,
      cell ? cell.successCount / cell.runCount : null,
    ];
    return inputKind === 'sample'
      ? [successEntry, [`sampleSyllables: ${label}`, cell?.sampleSyllables ?? null]]
      : [successEntry];
  });
  const learningTimeEntries = columns.flatMap(({ label, hasLearningTime }, columnIndex): [string, number | null][] =>
    hasLearningTime ? [[`dataToCriterion: ${label}`, row.cells[columnIndex]?.dataToCriterion ?? null]] : [],
  );
  return {
    language: row.language,
    title: row.title,
    suite: row.suite,
    attested: row.attestedCount === undefined ? null : row.attestedCount > 0,
    languages: row.attestedCount ?? null,
    nearest: row.nearestPattern ?? null,
    representable: row.representable,
    distinct: row.isDistinct ?? null,
    states: row.stateCount ?? null,
    dependsOnRanking: row.dependsOnRanking ?? null,
    ...Object.fromEntries(learnerEntries),
    ...Object.fromEntries(learningTimeEntries),
    missingRuns: countMissingRuns(row),
  };
}

/** Returns a header and a row for each language: the fields of `LearnabilityRecord`, then the classes and the tier. */
export function buildLearnabilityCsvRows({ columns, rows }: LearnabilityTable): string[][] {
  const records = rows.map((row) => ({
    ...serializeLearnabilityRow(columns, row),
    ...Object.fromEntries(CLASS_KEYS.map((classKey) => [classKey, getClassCellValue(row.classes, classKey)])),
    tier: row.classes && formatSummaryTier(row.classes),
  }));
  return [
    Object.keys(records[0]),
    ...records.map((record) => Object.values(record).map((value) => String(value ?? ''))),
  ];
}
