/** The description of a comparison of two runs, A and B, for the terminal, the exports and the window. */
import { findDifferingInputs, getConstraintValues, type InputComparison } from '../analysis/comparison.ts';
import type { InputEvaluation, ObservedForm } from '../analysis/tableau.ts';
import type { Acceptor } from '../automata/acceptor.ts';
import { formatAcceptorWord, splitFormIntoSymbols } from '../languages/sample.ts';
import { countWeightLevels, findSeparatingForms, traceWord } from '../languages/weight-levels.ts';
import { hasGrammar } from '../learners/outcome.ts';
import { formatDecimal } from '../text/format-numbers.ts';
import { buildTable, createColumn, type Block, type ColumnDefinition, type TableBlock } from './blocks.ts';
import {
  buildConstraintValuesTable,
  formatRunOverview,
  formatTruncation,
  MAX_LISTED_INPUT_COUNT,
  TERMINAL_DIGIT_COUNT,
  type EvaluatedRun,
  type NamedGrammar,
} from './format-run.ts';

export const SIDE_LABELS = ['A', 'B'] as const;
export const MISSING_INPUT_TEXT = 'not in its data';
export const SEPARATING_WORDS_TITLE = 'Shortest separating words';

export const formatExclusiveWordsHeading = (label: string): string => `Only ${label} accepts`;

export const formatAcceptorEquivalence = (labels: readonly string[]): string =>
  `No word of any length separates them: ${labels.join(' and ')} accept the same language.`;

/** Returns the observed forms on side `sideIndex` or, without it, on the first side that has the input. */
export const getObservedForms = ({ sides }: InputComparison, sideIndex?: number): readonly ObservedForm[] =>
  (sideIndex === undefined ? (sides[0] ?? sides[1]) : sides[sideIndex])?.observed ?? [];

/** Formats `observed` as a list, with each form's proportion if there are several. */
export const formatObservedForms = (observed: readonly ObservedForm[]): string =>
  observed
    .map(({ form, proportion }) => (observed.length > 1 ? `${form} ${formatDecimal(proportion)}` : form))
    .join(', ');

/** Whether the sides have different data for an input that they share, so that each needs its own column. */
export const haveDifferentObservedForms = (comparisons: readonly InputComparison[]): boolean =>
  comparisons.some(({ sides }) => {
    const [first, second] = sides.map(
      (side) => side && formatObservedForms(side.observed.toSorted((a, b) => (a.form < b.form ? -1 : 1))),
    );
    return first !== undefined && second !== undefined && first !== second;
  });

/** Returns one index for each column of observed forms. Undefined stands for the data that the sides share. */
export const listObservedSideIndices = (comparisons: readonly InputComparison[]): (number | undefined)[] =>
  haveDifferentObservedForms(comparisons) ? [0, 1] : [undefined];

export const formatObservedHeading = (labels: readonly string[], sideIndex?: number): string =>
  sideIndex === undefined ? 'observed' : `observed for ${labels[sideIndex]}`;

const formatWinner = (evaluation?: InputEvaluation): string =>
  evaluation ? `${evaluation.isCorrect ? '✓' : '✗'} ${evaluation.winner.parse}` : MISSING_INPUT_TEXT;

const listWinnerColumns = (
  comparisons: readonly InputComparison[],
  labels: readonly string[],
): ColumnDefinition<InputComparison>[] => [
  { title: 'input', getValue: ({ name }) => name },
  ...listObservedSideIndices(comparisons).map((sideIndex): ColumnDefinition<InputComparison> => ({
    title: formatObservedHeading(labels, sideIndex),
    getValue: (comparison) => formatObservedForms(getObservedForms(comparison, sideIndex)),
  })),
  ...labels.map((label, sideIndex): ColumnDefinition<InputComparison> => ({
    title: label,
    getValue: ({ sides }) => sides[sideIndex]?.winner.parse,
    formatText: ({ sides }) => formatWinner(sides[sideIndex]),
  })),
];

export function buildDifferingWinnersBlock(differingInputs: readonly InputComparison[], maxRowCount: number): Block {
  if (differingInputs.length === 0) return 'No input that they share has different winners.';
  return buildTable(
    `The winners where they differ${formatTruncation(differingInputs.length, maxRowCount)}, with ✓ for right and ✗ for wrong`,
    listWinnerColumns(differingInputs, SIDE_LABELS),
    differingInputs.slice(0, maxRowCount),
  );
}

/** Builds the table of every input's winners for CSV, whose values lack the marks for right and wrong. */
export function buildAllWinnersTable(comparisons: readonly InputComparison[], labels: readonly string[]): TableBlock {
  const correctnessColumns = labels.map((label, sideIndex): ColumnDefinition<InputComparison> => ({
    title: `${label} is right`,
    getValue: ({ sides }) => sides[sideIndex]?.isCorrect,
  }));
  return buildTable('', [...listWinnerColumns(comparisons, labels), ...correctnessColumns], comparisons);
}

export function formatDifferenceCounts(comparisons: readonly InputComparison[]): string {
  const countDifferences = (kind: InputComparison['differenceKind']): number =>
    comparisons.filter(({ differenceKind }) => differenceKind === kind).length;
  return `Different forms: ${countDifferences('form')}. Same form, different structure: ${countDifferences('parse')}.`;
}

/** Builds the table of two grammars' constraint values, headed by the sides' labels. */
export const buildSideValuesTable = (
  sides: readonly (NamedGrammar & { readonly label: string })[],
  digitCount: number,
): TableBlock => ({
  ...buildConstraintValuesTable(sides, digitCount),
  head: [['constraint', ...sides.map(({ label, outcome }) => `${label}: ${getConstraintValues(outcome).unit}`)]],
});

/** A grammar's evaluation of an input, and whether an acceptor accepts the overt form of its winner. */
export interface WinnerAcceptance extends InputEvaluation {
  readonly isAccepted: boolean;
}

/** Runs `acceptor` on each winner's overt form. The rejected winners come first. */
export function listWinnerAcceptances(evaluations: readonly InputEvaluation[], acceptor: Acceptor): WinnerAcceptance[] {
  const levelCount = countWeightLevels(acceptor);
  return evaluations
    .map((evaluation) => ({
      ...evaluation,
      isAccepted: traceWord(acceptor, splitFormIntoSymbols(evaluation.winner.form), levelCount).accepted,
    }))
    .sort((a, b) => +a.isAccepted - +b.isAccepted);
}

/** The table's caption counts the rejected winners. */
export function buildWinnerAcceptanceTable(
  acceptances: readonly WinnerAcceptance[],
  grammarLabel: string,
  acceptorLabel: string,
): TableBlock {
  const rejectedCount = acceptances.filter(({ isAccepted }) => !isAccepted).length;
  const columns: ColumnDefinition<WinnerAcceptance>[] = [
    { title: 'input', getValue: ({ input }) => input },
    { title: 'observed', getValue: ({ observed }) => formatObservedForms(observed) },
    { title: grammarLabel, getValue: ({ winner }) => winner.parse },
    { title: `${acceptorLabel} accepts it`, getValue: ({ isAccepted }) => isAccepted },
  ];
  return buildTable(`${acceptorLabel} rejects ${rejectedCount} of ${grammarLabel}’s winners`, columns, acceptances);
}

export function buildAcceptorComparisonBlock(first: Acceptor, second: Acceptor): Block {
  const exclusiveWords = findSeparatingForms(first, second).map((words) => words.map(formatAcceptorWord));
  const rowCount = Math.max(exclusiveWords[0].length, exclusiveWords[1].length);
  if (rowCount === 0) return formatAcceptorEquivalence(SIDE_LABELS);
  return {
    caption: SEPARATING_WORDS_TITLE,
    columns: SIDE_LABELS.map(() => createColumn('left')),
    head: [SIDE_LABELS.map(formatExclusiveWordsHeading)],
    body: Array.from({ length: rowCount }, (_, index) => exclusiveWords.map((words) => words.at(index) ?? '')),
  };
}

export function buildRunComparisonBlocks(first: EvaluatedRun, second: EvaluatedRun): Block[] {
  const overviews = [first, second].map((side, index) => `${SIDE_LABELS[index]}: ${formatRunOverview(side)}`);
  const [firstOutcome, secondOutcome] = [first.run.outcome, second.run.outcome];
  if (firstOutcome.kind === 'acceptor' && secondOutcome.kind === 'acceptor') {
    return [...overviews, buildAcceptorComparisonBlock(firstOutcome.acceptor, secondOutcome.acceptor)];
  }
  if (!hasGrammar(firstOutcome) || !hasGrammar(secondOutcome)) return overviews;
  const grammars = [
    { outcome: firstOutcome, constraints: first.run.condition.constraints },
    { outcome: secondOutcome, constraints: second.run.condition.constraints },
  ];
  return [
    ...overviews,
    buildConstraintValuesTable(grammars, TERMINAL_DIGIT_COUNT),
    buildDifferingWinnersBlock(findDifferingInputs(first.evaluations, second.evaluations), MAX_LISTED_INPUT_COUNT),
  ];
}
