/** Factorial typologies as blocks and as JSON records. */
import { ANSWERS, CLASS_KEYS, type Answer, type ClassKey } from '../../analysis/subregular/classes.ts';
import { buildTable, type Block, type ColumnDefinition } from '../../presentation/blocks.ts';
import { ANSWER_LABELS, createClassColumn, formatClassTitle } from '../../presentation/format-classes.ts';
import { CORRELATION_COLUMNS } from '../../presentation/format-correlation.ts';
import { abbreviateId, formatCount, formatInteger, formatList, formatPercent } from '../../text/format-text.ts';
import type { ClassCorrelation, ClassReport } from './model/class-report.ts';
import type { Implication } from './model/implications.ts';
import type {
  AttestedLanguageRow,
  ClassifiedLanguageRow,
  ComparisonSide,
  LanguageRow,
  LanguageStructure,
  LanguageTotal,
  LearnabilityPoint,
  PatternCoverage,
  TypologyCoverage,
} from './model/results.ts';
import type { TypologyDetails } from './execution.ts';

const MAX_LISTED_PATTERN_COUNT = 3;

/** Formats a decimal ranking count, which can exceed the precision of a number. */
export const formatRankingCount = (count: string | null): string => count?.replace(/\B(?=(\d{3})+$)/g, ',') ?? '–';

export const formatWinners = (winners: readonly string[]): string => winners.join(' ~ ');

export const STATUS_LABELS: Readonly<Record<TypologyDetails['status'], string>> = {
  running: 'Running',
  done: 'Done',
  cancelled: 'Cancelled',
  interrupted: 'Interrupted',
  overLimit: 'Over the limit',
  failed: 'Failed',
};

function formatStepCount({ isSample, request }: TypologyDetails, count: number): string {
  return formatCount(count, isSample ? 'grammar' : request.model === 'ot' ? 'state' : 'linear program');
}

/** The size of a search is unknown until it ends, so its progress is relative to its limit. */
export function formatProgress(details: TypologyDetails): string {
  const { stepCount, stepLimit, isSample } = details;
  if (stepCount === null) return 'Another Ictus process is computing it.';
  return `${formatInteger(stepCount)} of ${isSample ? '' : 'at most '}${formatStepCount(details, stepLimit)}`;
}

/** Formats the size of a finished typology, or the reason why it has none. */
export function formatTypologySummary(details: TypologyDetails): string {
  const { counts, status, isSample, failure } = details;
  if (status === 'overLimit')
    return `The search passed its limit of ${formatStepCount(details, details.stepLimit)}. Use fewer words or constraints, a higher limit, or a sample of grammars.`;
  if (status === 'running') return formatProgress(details);
  if (!counts) return failure ?? `${STATUS_LABELS[status]}.`;
  const sizeText = `${formatCount(counts.languageCount, 'overt language')} and ${formatCount(counts.structureCount, 'full language')}`;
  if (isSample) return `At least ${sizeText}. This is a lower bound, from a sample of grammars.`;
  const { totalRankingCount } = counts;
  return totalRankingCount ? `${sizeText}, from ${formatRankingCount(totalRankingCount)} rankings.` : `${sizeText}.`;
}

export const TYPOLOGY_COLUMNS: ColumnDefinition<TypologyDetails>[] = [
  { title: 'Id', kind: 'code', getValue: ({ id }) => abbreviateId(id) },
  { title: 'Typology', getValue: ({ title }) => title, getLink: ({ id }) => ({ screen: 'factorial', id }) },
  { title: 'Status', getValue: ({ status }) => STATUS_LABELS[status] },
  {
    title: 'Languages',
    kind: 'number',
    getValue: ({ counts }) => counts?.languageCount,
    formatText: ({ counts, isSample }) => (counts ? (isSample ? '≥ ' : '') + formatInteger(counts.languageCount) : '–'),
  },
];

const RANKING_COUNT_COLUMN: ColumnDefinition<{ readonly rankingCount: string | null }> = {
  title: 'Rankings',
  kind: 'number',
  getValue: ({ rankingCount }) => rankingCount,
  formatText: ({ rankingCount }) => formatRankingCount(rankingCount),
};

const LANGUAGE_COUNT_COLUMN: ColumnDefinition<{ readonly languageCount: number }> = {
  title: 'Languages',
  kind: 'number',
  getValue: ({ languageCount }) => languageCount,
  formatText: ({ languageCount }) => formatInteger(languageCount),
};

export const LANGUAGE_COLUMNS = {
  reference: { title: 'Language', kind: 'code', getValue: ({ reference }) => reference },
  rankingCount: RANKING_COUNT_COLUMN,
  structureCount: { title: 'Structures', kind: 'number', getValue: ({ structureCount }) => structureCount },
  attested: {
    title: 'Attested as',
    getValue: ({ attested }) =>
      formatList(
        (attested ?? [])
          .toSorted((a, b) => Number(a.isMainStressOnly) - Number(b.isMainStressOnly))
          .map(({ title, isMainStressOnly }) => (isMainStressOnly ? `${title} (main stress)` : title)),
        MAX_LISTED_PATTERN_COUNT,
      ),
  },
} satisfies Record<string, ColumnDefinition<AttestedLanguageRow>>;

export const createFormColumn = (input: string, inputIndex: number): ColumnDefinition<LanguageRow> => ({
  title: input,
  kind: 'form',
  getValue: ({ forms }) => formatWinners(forms[inputIndex]),
});

export const CLASS_COLUMNS = CLASS_KEYS.map((classKey) =>
  createClassColumn<ClassifiedLanguageRow>(classKey, ({ classes }) => classes),
);

const MAX_FORM_COLUMN_COUNT = 4;

/** Shows the forms of the last inputs, which for word shapes are the longest. */
export function buildLanguageTable(
  inputs: readonly string[],
  { total, rows }: { readonly total: number; readonly rows: readonly ClassifiedLanguageRow[] },
  hasClassColumns = false,
): Block {
  if (total === 0) return 'No language matches.';
  const columns = [
    LANGUAGE_COLUMNS.reference,
    ...(rows[0].rankingCount === null ? [] : [LANGUAGE_COLUMNS.rankingCount]),
    LANGUAGE_COLUMNS.structureCount,
    ...inputs.map(createFormColumn).slice(-MAX_FORM_COLUMN_COUNT),
    ...(hasClassColumns ? CLASS_COLUMNS : []),
    ...(rows[0].attested === null ? [] : [LANGUAGE_COLUMNS.attested]),
  ];
  const prefix = rows.length < total ? `The first ${formatInteger(rows.length)} of ` : '';
  return buildTable(prefix + formatCount(total, 'language'), columns, rows);
}

export const formatStructureGrammar = ({ ranking, weights }: LanguageStructure): string =>
  ranking?.join(' ≫ ') ?? (weights ?? []).map(({ constraint, weight }) => `${constraint} ${weight}`).join(', ');

export function buildLanguageDetailBlocks(
  inputs: readonly string[],
  { forms, structures }: LanguageRow & { readonly structures: readonly LanguageStructure[] },
): Block[] {
  const wordColumns: ColumnDefinition<number>[] = [
    { title: 'Input', kind: 'form', getValue: (index) => inputs[index] },
    { title: 'Form', kind: 'form', getValue: (index) => formatWinners(forms[index]) },
    ...structures.map(({ parses }, structureIndex): ColumnDefinition<number> => ({
      title: `Structure ${structureIndex + 1}`,
      kind: 'form',
      getValue: (index) => formatWinners(parses[index]),
    })),
  ];
  const grammarColumns: ColumnDefinition<LanguageStructure>[] = [
    { title: 'Structure', kind: 'number', getValue: (structure) => structures.indexOf(structure) + 1 },
    ...(structures[0].rankingCount === null ? [] : [RANKING_COUNT_COLUMN]),
    { title: 'One grammar that yields it', getValue: formatStructureGrammar },
  ];
  return [buildTable('', grammarColumns, structures), buildTable('', wordColumns, [...inputs.keys()])];
}

/** `totals` must partition a typology. */
function buildTotalsTable(caption: string, totals: readonly (LanguageTotal & { readonly label: string })[]): Block {
  const rankingSum = totals.reduce((sum, { rankingCount }) => sum + Number(rankingCount), 0);
  const shareColumn: ColumnDefinition<LanguageTotal> = {
    title: 'Share of rankings',
    kind: 'number',
    getValue: ({ rankingCount }) => Number(rankingCount) / rankingSum,
    formatText: ({ rankingCount }) => formatPercent(Number(rankingCount) / rankingSum, 1),
  };
  const rankingColumns = rankingSum > 0 ? [RANKING_COUNT_COLUMN, shareColumn] : [];
  return buildTable(
    caption,
    [{ title: 'Group', getValue: ({ label }) => label }, LANGUAGE_COUNT_COLUMN, ...rankingColumns],
    totals,
  );
}

export const PATTERN_COLUMNS: ColumnDefinition<PatternCoverage>[] = [
  { title: 'Pattern', kind: 'code', getValue: ({ pattern }) => pattern },
  { title: 'Name', getValue: ({ title }) => title },
  { title: 'Compared on', getValue: ({ isMainStressOnly }) => (isMainStressOnly ? 'main stress' : 'all stress') },
  LANGUAGE_COUNT_COLUMN,
  RANKING_COUNT_COLUMN,
  { title: 'First language', kind: 'code', getValue: ({ reference }) => reference },
];

export function buildCoverageBlocks(coverage: TypologyCoverage, isSample: boolean): Block[] {
  const { patterns } = coverage;
  const { generated = [], missed = [] } = Object.groupBy(patterns, ({ languageCount }) =>
    languageCount > 0 ? 'generated' : 'missed',
  );
  return [
    `It generates ${isSample ? 'at least ' : ''}${generated.length} of Heinz's ${formatCount(patterns.length, 'attested pattern')}. Only the typology's word shapes are compared, except those that a pattern does not define.`,
    buildTotalsTable('', [
      { label: 'Attested', ...coverage.attested },
      { label: 'Attested in main stress, where the source omits secondary stress', ...coverage.mainStressOnly },
      { label: 'Overgenerated', ...coverage.overgenerated },
    ]),
    ...(generated.length > 0 ? [buildTable('Generated', PATTERN_COLUMNS, generated)] : []),
    ...(missed.length > 0
      ? [buildTable(isSample ? 'Not in the sample' : 'Missed', PATTERN_COLUMNS.slice(0, 3), missed)]
      : []),
  ];
}

export const IMPLICATION_COLUMNS: ColumnDefinition<Implication>[] = [
  { title: 'If this input', kind: 'form', getValue: ({ input }) => input },
  { title: 'has this form', kind: 'form', getValue: ({ form }) => form },
  { title: 'then this input', kind: 'form', getValue: ({ impliedInput }) => impliedInput },
  { title: 'has this form too', kind: 'form', getValue: ({ impliedForm }) => impliedForm },
  LANGUAGE_COUNT_COLUMN,
];

export const SAMPLE_CAVEAT = 'A sample can lack languages, so these results may not hold of the whole typology.';

export const buildComparisonBlocks = (sides: readonly ComparisonSide[]): Block[] => [
  ...(sides.some(({ isSample }) => isSample) ? [SAMPLE_CAVEAT] : []),
  ...sides.flatMap(({ title, shared, exclusive, exclusivePatterns }) => [
    buildTotalsTable(title, [
      { label: 'In both', ...shared },
      { label: 'Only in this one', ...exclusive },
    ]),
    ...(exclusivePatterns?.length
      ? [`Attested patterns that only it generates: ${formatList(exclusivePatterns.map((match) => match.title))}.`]
      : []),
  ]),
];

export const LEARNABILITY_COLUMNS: ColumnDefinition<LearnabilityPoint>[] = [
  { title: 'Language', kind: 'code', getValue: ({ reference }) => reference },
  { title: 'Learner', getValue: ({ learner }) => learner },
  RANKING_COUNT_COLUMN,
  { title: 'Attested', getValue: ({ isAttested }) => (isAttested === null ? null : isAttested ? 'yes' : 'no') },
  { title: 'Successes', kind: 'number', getValue: ({ successCount }) => successCount },
  { title: 'Runs', kind: 'number', getValue: ({ runCount }) => runCount },
];

export const CLASS_SCOPE =
  'A language of a typology is only a list of words, which has no class. Its classes are those of one grammar that generates it, and another may differ. They are undecided if no acceptor can be inferred for that grammar.';

export function formatClassCoverage({ attested, unattested }: ClassReport): string {
  const [classifiedCount, languageCount] = (['classifiedCount', 'languageCount'] as const).map(
    (field) => attested[field] + unattested[field],
  );
  if (classifiedCount === languageCount) return `Classified: all ${formatCount(languageCount, 'language')}.`;
  const [attestedText, unattestedText] = [attested, unattested].map(
    (group) => `${formatInteger(group.classifiedCount)} of ${formatInteger(group.languageCount)}`,
  );
  return `Classified: ${attestedText} attested languages and ${unattestedText} unattested ones, chosen at random within each group. The others are left out of every count and filter. The size of ρ depends on that mix.`;
}

interface ClassCountRow {
  readonly classKey: ClassKey;
  readonly group: 'attested' | 'unattested';
  readonly counts: Readonly<Record<Answer, number>>;
}

export const listClassCountRows = (report: ClassReport): ClassCountRow[] =>
  CLASS_KEYS.flatMap((classKey) =>
    (['attested', 'unattested'] as const).map((group) => ({
      classKey,
      group,
      counts: report[group].answerCounts[classKey],
    })),
  );

export const CLASS_COUNT_COLUMNS: readonly ColumnDefinition<ClassCountRow>[] = [
  { title: 'Class', getValue: ({ classKey }) => formatClassTitle(classKey) },
  { title: 'Languages', getValue: ({ group }) => group },
  ...ANSWERS.map((answer): ColumnDefinition<ClassCountRow> => ({
    title: ANSWER_LABELS[answer],
    getValue: ({ counts }) => counts[answer],
    formatText: ({ counts }) => formatInteger(counts[answer]),
    kind: 'number',
  })),
  {
    title: 'Yes, of those decided',
    getValue: ({ counts: { yes, no } }) => (yes + no > 0 ? yes / (yes + no) : null),
    formatText: ({ counts: { yes, no } }) => (yes + no > 0 ? formatPercent(yes / (yes + no)) : '–'),
    kind: 'number',
  },
];

export const CLASS_CORRELATION_TITLE = 'Rank correlations with being unattested';

export const CLASS_CORRELATION_NOTE = 'A language whose class is undecided is left out.';

export const CLASS_CORRELATION_COLUMNS: readonly ColumnDefinition<ClassCorrelation>[] = [
  { title: 'Measure', getValue: ({ measure }) => measure },
  ...Object.values(CORRELATION_COLUMNS),
];

export const buildClassReportBlocks = (report: ClassReport): Block[] => [
  `${formatClassCoverage(report)}\n${CLASS_SCOPE}`,
  buildTable('', CLASS_COUNT_COLUMNS, listClassCountRows(report)),
  ...(report.correlations.length > 0
    ? [
        buildTable(
          `${CLASS_CORRELATION_TITLE}. ${CLASS_CORRELATION_NOTE}`,
          CLASS_CORRELATION_COLUMNS,
          report.correlations,
        ),
      ]
    : []),
];
