/** The results of constraint searches, as blocks and as JSON records. */
import { buildTable, type Block, type ColumnDefinition } from '../../presentation/blocks.ts';
import { CONSTRAINT_COLUMNS } from '../../presentation/format-constraints.ts';
import { formatCount, formatList } from '../../text/format-text.ts';
import type { CoverRound } from './model/cover-search.ts';
import { summarizeCoverage } from './model/coverage-summary.ts';
import type { CoverageLearningResult, CoverageRow } from './model/language-coverage.ts';
import type { SolverModel } from '../../learners/solver/grammar-solver.ts';

/** The rows that a coverage test has produced so far, and the settings that they depend on. */
export interface CoverageReport {
  readonly rows: readonly CoverageRow[];
  readonly model: SolverModel;
  /** The maximum word length on which learned grammars were checked. */
  readonly maxSyllableCount: number;
}

/** The maximum number of constraints listed in one cell or sentence. */
export const MAX_LISTED_ADDITION_COUNT = 6;

export const INITIAL_WEIGHTS_NOTE = 'Each learner starts from weights of 1';
export const ADDITIONS_LABEL = 'Add one to express more:';

const formatLearningResult = (result?: CoverageLearningResult): string =>
  !result ? '' : !result.success ? 'no' : result.counterexample ? `yes, but *${result.counterexample}` : 'yes';

export const formatRepresentable = ({ representable }: CoverageRow): string =>
  representable === null ? 'Undecided' : representable ? 'Yes' : 'No';

export const formatSuggestedAdditions = (
  { sufficientAdditions, jointAdditions, note }: CoverageRow,
  maxCount = Infinity,
): string =>
  note ??
  (jointAdditions.length > 0
    ? `${formatList(jointAdditions)} together`
    : formatList(sufficientAdditions, maxCount, 'or'));

/** Returns the counterexample of the first learner that succeeded. */
export const getCounterexample = ({ learning }: CoverageRow): CoverageLearningResult['counterexample'] =>
  learning.find(({ success }) => success)?.counterexample;

export const COVERAGE_COLUMNS = {
  language: { title: 'Language', getValue: ({ language }) => language },
  representable: {
    title: 'Expressed',
    getValue: ({ representable }) => String(representable ?? ''),
    formatText: formatRepresentable,
  },
  counterexample: { title: 'First mistake in longer words', getValue: (row) => getCounterexample(row) ?? '' },
  additions: { title: 'Rescued by', getValue: (row) => formatSuggestedAdditions(row) },
} satisfies Record<string, ColumnDefinition<CoverageRow>>;

export const createCoverageLearnerColumns = (rows: readonly CoverageRow[]): ColumnDefinition<CoverageRow>[] =>
  summarizeCoverage(rows).learners.map(({ learner }, learnerIndex) => ({
    title: learner,
    getValue: ({ learning }) => formatLearningResult(learning.at(learnerIndex)),
  }));

/** The number of tested languages that have the property `label`. */
export interface CoverageTotal {
  readonly label: string;
  readonly count: number;
  readonly detail: string;
}

export function listCoverageTotals({ rows, model, maxSyllableCount }: CoverageReport): CoverageTotal[] {
  const { representableCount, learners } = summarizeCoverage(rows);
  const modelText = model === 'ot' ? 'by some ranking' : 'by some weights';
  const undecidedCount = rows.filter(({ representable }) => representable === null).length;
  const undecidedText = undecidedCount > 0 ? `; ${undecidedCount} undecided` : '';
  return [
    { label: 'Expressed', count: representableCount, detail: modelText + undecidedText },
    ...learners.map(({ learner, learnedCount, checkedCount, generalizedCount }) => ({
      label: `Learned by ${learner}`,
      count: learnedCount,
      detail:
        checkedCount > 0
          ? `${generalizedCount} of ${checkedCount} right on all words of up to ${maxSyllableCount} syllables`
          : '',
    })),
  ];
}

export function buildCoverageBlocks(setName: string, report: CoverageReport): Block[] {
  const { rows } = report;
  const maxAdditionCount = rows.length === 1 ? Infinity : MAX_LISTED_ADDITION_COUNT;
  // The text of each learner's column includes its counterexample.
  const columns: ColumnDefinition<CoverageRow>[] = [
    COVERAGE_COLUMNS.language,
    COVERAGE_COLUMNS.representable,
    ...createCoverageLearnerColumns(rows),
    { ...COVERAGE_COLUMNS.additions, formatText: (row) => formatSuggestedAdditions(row, maxAdditionCount) },
  ];
  const totalLines = listCoverageTotals(report).map(
    ({ label, count, detail }) => `${label}: ${count} of ${rows.length}${detail && ` (${detail})`}`,
  );
  const additionLabels = summarizeCoverage(rows)
    .sufficientAdditions.slice(0, MAX_LISTED_ADDITION_COUNT)
    .map(({ constraint, languages }) => `${constraint} +${languages.length}`);
  return [
    buildTable('', columns, rows),
    [`Coverage of ${setName}. ${INITIAL_WEIGHTS_NOTE}.`, ...totalLines].join('\n'),
    ...(additionLabels.length > 0 && rows.length > 1 ? [`${ADDITIONS_LABEL} ${additionLabels.join(', ')}`] : []),
  ];
}

export const formatCoverSize = ({ cover, coveredCount }: CoverRound): string =>
  `${formatCount(cover.constraints.length, 'constraint')} for ${formatCount(coveredCount, 'language')}.`;

/** Formats the lower bound on the size of a cover, and whether the cover reaches it. */
export function formatCoverBound(round: CoverRound): string {
  const { lowerBound, isComplete, hitBranchLimit, poolSize, requiredCount } = round;
  const requirementText = requiredCount > 0 ? ` that includes the ${requiredCount} given` : '';
  const poolText = `the ${formatCount(poolSize, 'available constraint')}${requirementText}`;
  const boundSentence = isComplete
    ? `No smaller set of ${poolText} is sufficient`
    : `Any set of ${poolText} needs at least ${lowerBound}`;
  return hitBranchLimit ? `${boundSentence}, unless it is one that the solver could not decide.` : `${boundSentence}.`;
}

export const formatCoverProgress = ({ state, cover, lowerBound }: CoverRound): string =>
  `Round ${state.round}: found ${formatCount(cover.constraints.length, 'constraint')}, need at least ${lowerBound}`;

export const formatExcludedCount = ({ excludedLanguages }: CoverRound): string =>
  `${formatCount(excludedLanguages.length, 'language')} excluded`;

const EXCLUDED_LANGUAGE_COLUMNS: ColumnDefinition<CoverRound['excludedLanguages'][number]>[] = [
  { title: 'Language', getValue: ({ language }) => language },
  { title: 'Reason', getValue: ({ reason }) => reason },
];

export const buildCoverBlocks = (round: CoverRound): Block[] => [
  buildTable('', CONSTRAINT_COLUMNS, round.cover.constraints),
  `${formatCoverSize(round)} ${formatCoverBound(round)}`,
  ...(round.excludedLanguages.length > 0
    ? [buildTable(formatExcludedCount(round), EXCLUDED_LANGUAGE_COLUMNS, round.excludedLanguages)]
    : []),
];

export interface CoverageRecord {
  readonly language: string;
  readonly title: string;
  readonly learning: readonly { learner: string; success: boolean; departure?: string | null }[];
  readonly rescuers: readonly string[];
  readonly jointRescuers: readonly string[];
  readonly representable: boolean | null;
  readonly note?: string;
}

export const serializeCoverageRow = (row: CoverageRow): CoverageRecord => ({
  language: row.language,
  title: row.title,
  learning: row.learning.map(({ learner, success, counterexample }) => ({
    learner,
    success,
    departure: counterexample,
  })),
  rescuers: row.sufficientAdditions,
  jointRescuers: row.jointAdditions,
  representable: row.representable,
  note: row.note,
});

export interface CoverRecord {
  readonly constraints: readonly string[];
  readonly least: number;
  readonly smallest: boolean;
  readonly covered: number;
  readonly leftOut: readonly { language: string; reason: string }[];
}

export const serializeCover = (round: CoverRound): CoverRecord => ({
  constraints: round.cover.constraints.map(({ name }) => name),
  least: round.lowerBound,
  smallest: round.isComplete && !round.hitBranchLimit,
  covered: round.coveredCount,
  leftOut: round.excludedLanguages.map(({ language, reason }) => ({ language, reason })),
});
