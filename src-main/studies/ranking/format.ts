/** The wording of ranking arguments. */
import { describeFooting } from '../../analysis/summary.ts';
import type { Domination } from '../../languages/ranking-notation.ts';
import { computeFactorial } from '../../numerics/factorial.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { buildTable, createColumn, createConstraintCell } from '../../presentation/blocks.ts';
import type { Block, BlockRow, ColumnDefinition, TableBlock } from '../../presentation/blocks.ts';
import { formatSignificant } from '../../text/format-numbers.ts';
import { formatCount, formatInteger, formatList } from '../../text/format-text.ts';
import type { BasisCondition, FootingAnalysis, RankingAnalysis } from './model/analysis.ts';
import type { ClassifiedCandidate } from './model/contenders.ts';
import type { Evidence, Inconsistency } from './model/inconsistency.ts';
import { listPairs, type CandidatePair } from './model/pairs.ts';
import { MAX_COUNT_STATE_COUNT } from './model/ranking-count.ts';

/** Above this number of candidates, a comparative tableau omits the harmonically bounded losers. */
const MAX_FULL_TABLEAU_CANDIDATE_COUNT = 500;
const MAX_SUMMARY_ROW_COUNT = 40;
const BOUNDED_CAPTION = 'Harmonically bounded candidates';

export const getNames = ({ constraints }: RankingAnalysis, indices: readonly number[]): string[] =>
  indices.map((index) => constraints[index]);

/** A tableau file may give a hidden structure that does not identify the form. */
export const formatCandidate = ({ parse, form }: ClassifiedCandidate): string =>
  parse === form || /^\[.*\]$/.test(parse) ? parse : `${form} (${parse})`;

export const formatCondition = (analysis: RankingAnalysis, { higher, lower }: BasisCondition): string =>
  `${getNames(analysis, higher).join(' or ')} ≫ ${getNames(analysis, lower).join(', ')}`;

const formatDomination = (analysis: RankingAnalysis, domination: Domination): string =>
  getNames(analysis, domination).join(' ≫ ');

export const listDisjunctions = (analysis: RankingAnalysis, { basis }: FootingAnalysis): string[] =>
  basis.filter(({ higher }) => higher.length > 1).map((condition) => formatCondition(analysis, condition));

export function formatPair({ tableaux }: RankingAnalysis, pair: CandidatePair): string {
  const { candidates } = tableaux[pair.tableauIndex];
  return `${formatCandidate(candidates[pair.winnerIndex])} ≻ ${formatCandidate(candidates[pair.loserIndex])}`;
}

export const listSupportingInputs = ({ tableaux }: RankingAnalysis, { pairs }: Evidence): string[] => [
  ...new Set(pairs.map(({ tableauIndex }) => tableaux[tableauIndex].input)),
];

export function formatSupport(analysis: RankingAnalysis, condition: BasisCondition, maxInputCount = 4): string {
  const sources = [
    ...(condition.fixed.length > 0 ? ['fixed rankings'] : []),
    ...listSupportingInputs(analysis, condition),
  ];
  return formatList(sources, maxInputCount) + (condition.isJoint ? ', by several comparisons together' : '');
}

export const buildBasisColumns = (analysis: RankingAnalysis): ColumnDefinition<BasisCondition>[] => [
  { title: 'Condition', getValue: (condition) => formatCondition(analysis, condition) },
  {
    title: 'Supported by',
    getValue: (condition) => formatSupport(analysis, condition, Infinity),
    formatText: (condition) => formatSupport(analysis, condition),
  },
  {
    title: 'Winner ≻ loser',
    getValue: ({ pairs, isJoint }) =>
      pairs
        .slice(0, isJoint ? undefined : 1)
        .map((pair) => formatPair(analysis, pair))
        .join('; '),
  },
];

export function describeRankingCount({ constraints }: RankingAnalysis, { rankingCount }: FootingAnalysis): string {
  if (rankingCount === null)
    return `The rankings were not counted, because that takes more than ${formatInteger(MAX_COUNT_STATE_COUNT)} states.`;
  const totalCount = computeFactorial(constraints.length);
  const percentage = Number((BigInt(rankingCount) * 10n ** 302n) / totalCount) / 1e300;
  return `${formatInteger(BigInt(rankingCount))} of the ${formatInteger(totalCount)} rankings (${formatSignificant(percentage)}%) ${rankingCount === '1' ? 'selects' : 'select'} these winners.`;
}

export const formatStrata = (analysis: RankingAnalysis, { strata }: FootingAnalysis): string =>
  strata.map((stratum) => `{${getNames(analysis, stratum).join(', ')}}`).join(' ≫ ');

export function describeUnnecessary(analysis: RankingAnalysis, footing: FootingAnalysis): string {
  const names = getNames(analysis, footing.unnecessary);
  if (names.length === 0) return 'Every constraint is necessary.';
  if (names.length === 1) return `${names[0]} is unnecessary: some ranking selects the same winners without it.`;
  const jointText = footing.areJointlyUnnecessary
    ? 'They can all be removed together.'
    : 'They cannot all be removed together.';
  return `${formatList(names)} are each unnecessary. ${jointText}`;
}

export const hasHiddenStructure = ({ tableaux }: RankingAnalysis): boolean =>
  tableaux.some(({ candidates }) => new Set(candidates.map(({ form }) => form)).size < candidates.length);

export function summarizeAnalysis(analysis: RankingAnalysis): string {
  const { tableaux, constraints, footings, isComplete, fixed } = analysis;
  const wordCount = tableaux.filter(({ observedForm }) => observedForm !== undefined).length;
  const scope = `${formatCount(wordCount, 'word')} with ${formatCount(constraints.length, 'constraint')}${fixed.length > 0 ? ' and the fixed rankings' : ''}`;
  if (footings.length === 0) return `No ranking yields the ${scope}.`;
  if (!hasHiddenStructure(analysis)) return `Some ranking yields the ${scope}.`;
  const limitText = isComplete ? '' : ' The search stopped at its limit.';
  return `${isComplete ? 'Exactly' : 'At least'} ${formatCount(footings.length, 'footing')} ${footings.length === 1 ? 'yields' : 'yield'} the ${scope}.${limitText}`;
}

export const listWinners = ({ tableaux }: RankingAnalysis, { winners }: FootingAnalysis): ClassifiedCandidate[] =>
  winners.flatMap((winnerIndex, tableauIndex) =>
    winnerIndex === null ? [] : [tableaux[tableauIndex].candidates[winnerIndex]],
  );

/** Describes the feet of `footing`, with the first of its parses that some other footing lacks. */
export function describeWinners(analysis: RankingAnalysis, footing: FootingAnalysis): string {
  const distinctiveWinners = footing.winners.map((winnerIndex, tableauIndex) =>
    analysis.footings.some(({ winners }) => winners[tableauIndex] !== winnerIndex) ? winnerIndex : null,
  );
  const examples = listWinners(analysis, { ...footing, winners: distinctiveWinners }).map(formatCandidate);
  const description = describeFooting(listWinners(analysis, footing).map(({ parse }) => parse));
  return [description, formatList(examples, 3)].filter(Boolean).join(' ');
}

/** Builds a comparative tableau (Prince 2002) of `evidence`, with the constraints in `order`. */
export function buildComparativeTable(
  analysis: RankingAnalysis,
  caption: string,
  { pairs, fixed }: Evidence,
  order: readonly number[],
): TableBlock {
  const formatPreference = (difference: number): string => (difference === 0 ? '' : difference > 0 ? 'W' : 'L');
  const pairRows = pairs.map(({ tableauIndex, winnerIndex, loserIndex }): BlockRow => {
    const { input, candidates } = analysis.tableaux[tableauIndex];
    const [winner, loser] = [candidates[winnerIndex], candidates[loserIndex]];
    return [
      ...[input, formatCandidate(winner), formatCandidate(loser)].map((text) => ({ text, kind: 'form' as const })),
      ...order.map((index) => formatPreference(loser.violations[index] - winner.violations[index])),
    ];
  });
  const fixedRows = fixed.map(([higher, lower]) => [
    'Fixed',
    '',
    '',
    ...order.map((index) => formatPreference(Number(index === higher) - Number(index === lower))),
  ]);
  const titles = ['Input', 'Winner', 'Loser'];
  return {
    caption,
    columns: [...titles.map(() => createColumn('left')), ...order.map(() => createColumn('center'))],
    head: [[...titles, ...getNames(analysis, order).map(createConstraintCell)]],
    body: [...pairRows, ...fixedRows],
  };
}

/** Builds the comparative tableau of `evidence`, with only the constraints of `order` that have a preference in it. */
export function buildEvidenceTable(
  analysis: RankingAnalysis,
  caption: string,
  evidence: Evidence,
  order: readonly number[] = [...analysis.constraints.keys()],
): TableBlock {
  const hasPreference = (index: number): boolean =>
    evidence.fixed.flat().includes(index) ||
    evidence.pairs.some(({ tableauIndex, winnerIndex, loserIndex }) => {
      const { candidates } = analysis.tableaux[tableauIndex];
      return candidates[winnerIndex].violations[index] !== candidates[loserIndex].violations[index];
    });
  return buildComparativeTable(analysis, caption, evidence, order.filter(hasPreference));
}

function listFootingRows(
  { tableaux, fixed }: RankingAnalysis,
  { winners }: FootingAnalysis,
): Evidence & { caption: string } {
  const isFull = sumValues(tableaux.map(({ candidates }) => candidates.length)) <= MAX_FULL_TABLEAU_CANDIDATE_COUNT;
  const pairs = winners
    .flatMap((winnerIndex, tableauIndex) =>
      winnerIndex === null ? [] : listPairs(tableaux, tableauIndex, winnerIndex),
    )
    .filter((pair) => isFull || tableaux[pair.tableauIndex].candidates[pair.loserIndex].boundedBy.length === 0);
  return { caption: `Comparative tableau${isFull ? '' : ', without harmonically bounded losers'}`, pairs, fixed };
}

export function buildFootingTable(analysis: RankingAnalysis, footing: FootingAnalysis): TableBlock {
  const { caption, ...evidence } = listFootingRows(analysis, footing);
  return buildComparativeTable(analysis, caption, evidence, footing.strata.flat());
}

export interface BoundedRow {
  readonly input: string;
  readonly candidate: ClassifiedCandidate;
  readonly bounds: readonly ClassifiedCandidate[];
}

export const listBoundedRows = ({ tableaux }: RankingAnalysis): BoundedRow[] =>
  tableaux.flatMap(({ input, candidates }) =>
    candidates
      .filter(({ boundedBy }) => boundedBy.length > 0)
      .map((candidate) => ({ input, candidate, bounds: candidate.boundedBy.map((index) => candidates[index]) })),
  );

export const BOUNDED_COLUMNS: readonly ColumnDefinition<BoundedRow>[] = [
  { title: 'Input', getValue: ({ input }) => input, kind: 'form' },
  { title: 'Candidate', getValue: ({ candidate }) => formatCandidate(candidate), kind: 'form' },
  {
    title: 'Bounded by',
    getValue: ({ bounds }) => formatList(bounds.map(formatCandidate)) + (bounds.length > 1 ? ', collectively' : ''),
    kind: 'form',
  },
];

function explainContradiction(analysis: RankingAnalysis, { pairs, fixed }: Evidence): string {
  if (pairs.length > 1 || fixed.length > 0) {
    const fixedTexts = fixed.map((domination) => formatDomination(analysis, domination));
    return `Each constraint that prefers a winner (W) prefers a loser (L) in another row, so none can be ranked first.${fixed.length > 0 ? ` The contradiction depends on the fixed ${formatList(fixedTexts)}.` : ''}`;
  }
  const { candidates } = analysis.tableaux[pairs[0].tableauIndex];
  const [winner, loser] = [candidates[pairs[0].winnerIndex], candidates[pairs[0].loserIndex]];
  return winner.violations.join() === loser.violations.join()
    ? `${formatCandidate(winner)} and ${formatCandidate(loser)} have equal violations, so they tie under every ranking.`
    : `${formatCandidate(winner)} is harmonically bounded by ${formatCandidate(loser)}: no constraint prefers it.`;
}

export function buildInconsistencyBlocks(analysis: RankingAnalysis, inconsistency: Inconsistency): Block[] {
  const { tableauIndices, contradictions, isComplete } = inconsistency;
  const forms = tableauIndices.map((index) => analysis.tableaux[index].observedForm ?? '');
  if (contradictions.length === 0) return [`No candidate has the form ${formatList(forms)}.`];
  const parseText = isComplete
    ? ' Each choice of parses that could win meets one of these contradictions.'
    : ' These are the contradictions of the first choices of parses; the other choices also fail.';
  return [
    `No ranking gets ${formatList(forms)} right${forms.length > 1 ? ' together' : ''}.${contradictions.length > 1 || !isComplete ? parseText : ''}`,
    ...contradictions.flatMap((evidence, index) => [
      buildEvidenceTable(analysis, `Contradiction ${index + 1}`, evidence),
      explainContradiction(analysis, evidence),
    ]),
  ];
}

/** With `isFull`, long tables are included. Otherwise they are replaced by their sizes. */
export function buildRankingBlocks(analysis: RankingAnalysis, isFull: boolean): Block[] {
  const { footings, inconsistency, algorithm } = analysis;
  const limitTable = (caption: string, rowCount: number, createTable: () => TableBlock): Block =>
    isFull || rowCount <= MAX_SUMMARY_ROW_COUNT
      ? createTable()
      : `${caption}: ${formatCount(rowCount, 'row')}, omitted from this summary.`;
  const buildTableauBlock = (footing: FootingAnalysis): Block => {
    const { caption, pairs, fixed } = listFootingRows(analysis, footing);
    return limitTable(caption, pairs.length + fixed.length, () => buildFootingTable(analysis, footing));
  };
  const buildFootingBlocks = (footing: FootingAnalysis, index: number): Block[] => [
    ...(hasHiddenStructure(analysis) ? [`Footing ${index + 1}. ${describeWinners(analysis, footing)}`] : []),
    describeRankingCount(analysis, footing),
    footing.basis.length > 0
      ? buildTable('Skeletal basis', buildBasisColumns(analysis), footing.basis)
      : 'The winners impose no ranking condition.',
    `One solution, by ${algorithm.toUpperCase()}: ${formatStrata(analysis, footing)}`,
    describeUnnecessary(analysis, footing),
    buildTableauBlock(footing),
  ];
  const boundedRows = listBoundedRows(analysis);
  return [
    summarizeAnalysis(analysis),
    ...(algorithm === 'rcd'
      ? []
      : [`Faithfulness constraints: ${formatList(getNames(analysis, analysis.faithfulness)) || 'none'}.`]),
    ...(inconsistency ? buildInconsistencyBlocks(analysis, inconsistency) : []),
    ...footings.flatMap(buildFootingBlocks),
    boundedRows.length > 0
      ? limitTable(BOUNDED_CAPTION, boundedRows.length, () => buildTable(BOUNDED_CAPTION, BOUNDED_COLUMNS, boundedRows))
      : 'No candidate is harmonically bounded.',
  ];
}
