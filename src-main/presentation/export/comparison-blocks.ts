/** Builds the document blocks that compare two runs. */
import { findDifferingInputs } from '../../analysis/comparison.ts';
import {
  buildWinnerLoserPairs,
  explainWinnerLoserPair,
  formatPairMargins,
  remapViolations,
} from '../../analysis/winner-loser-pairs.ts';
import { buildInputTableau } from '../../analysis/tableau.ts';
import type { ProblemInput } from '../../grammar/problem.ts';
import { getOutcomeGrammar } from '../../learners/outcome.ts';
import { InputError } from '../../text/input-error.ts';
import { createColumn, createConstraintCell, type Block } from '../blocks.ts';
import type { ExportLayout } from './formats.ts';
import {
  evaluateTargetInputs,
  getTargetGrammar,
  getTargetProblem,
  isGrammarTarget,
  listEntailmentHints,
  resolveInputs,
  summarizeTarget,
  type GrammarTarget,
  type ExportTarget,
} from './export-target.ts';
import { TABLEAU_LEGEND, buildTableauTable } from './tableau-table.ts';
import { buildAcceptorComparisonBlock, buildDifferingWinnersBlock, SIDE_LABELS } from '../format-comparison.ts';
import { buildConstraintValuesTable } from '../format-run.ts';

const MAX_INPUT_COUNT = 500;

/** Builds winner–loser rows (Prince 2002) that show why `target` prefers its winner to the winner of `otherTarget`. */
function buildWinnerLoserBlocks(
  target: GrammarTarget,
  otherTarget: GrammarTarget,
  input: ProblemInput,
  targetLabel: string,
): Block[] {
  const [problem, grammar] = [getTargetProblem(target), getOutcomeGrammar(target.outcome)];
  const { constraints } = problem;
  const tableau = buildInputTableau(problem, grammar, input);
  const otherWinner = evaluateTargetInputs(otherTarget).find((word) => word.input === input.name)?.winner;
  const winnerLoserPairs = buildWinnerLoserPairs(
    grammar,
    tableau,
    otherWinner && remapViolations(otherWinner, getTargetProblem(otherTarget).constraints, constraints),
  );
  if (winnerLoserPairs.length === 0) return [];
  const preferenceMaps = winnerLoserPairs.map(
    ({ preferences }) => new Map(preferences.map((preference) => [preference.constraint, preference])),
  );
  const visibleConstraints = tableau.order.filter((constraintIndex) =>
    preferenceMaps.some((row) => row.has(constraintIndex)),
  );
  const isWeighted = grammar.model !== 'ot';
  const body = winnerLoserPairs.map((pair, index) => {
    const { margins, total } = formatPairMargins(pair);
    const cells = visibleConstraints.map((constraintIndex) => {
      const margin = preferenceMaps[index].get(constraintIndex)?.margin;
      return margin === undefined ? '' : `${margin > 0 ? 'W' : 'L'} ${margins.get(constraintIndex) ?? ''}`.trim();
    });
    return [`${pair.winner.parse} ∼ ${pair.loser.parse}`, ...cells, ...(isWeighted ? [total] : [])];
  });
  const table = {
    caption: `${targetLabel}, winner against losers. ${explainWinnerLoserPair(winnerLoserPairs[0], constraints)}`,
    columns: [
      createColumn('left'),
      ...visibleConstraints.map((_, index) => createColumn('center', index === 0 ? 'double' : 'solid')),
      ...(isWeighted ? [createColumn('right', 'double')] : []),
    ],
    head: [
      [
        'winner ∼ loser',
        ...visibleConstraints.map((constraintIndex) => createConstraintCell(constraints[constraintIndex])),
        ...(isWeighted ? ['lead'] : []),
      ],
    ],
    body,
  };
  return [table];
}

/** Without `layout.inputs`, includes the tableaux of the input on which the grammars differ most. */
function buildGrammarComparisonBlocks(first: GrammarTarget, second: GrammarTarget, layout: ExportLayout): Block[] {
  const differingInputs = findDifferingInputs(evaluateTargetInputs(first), evaluateTargetInputs(second)).filter(
    ({ sides }) => sides.every(Boolean),
  );
  const inputNames = layout.inputs ?? differingInputs.slice(0, 1).map(({ name }) => name);
  const tableaux = inputNames.flatMap((name) =>
    [first, second].flatMap((target, index) => {
      const problem = getTargetProblem(target);
      const [input] = resolveInputs(problem, [name]);
      const table = buildTableauTable(problem, target.outcome, input, layout, target.settings);
      return [
        { ...table, caption: `${SIDE_LABELS[index]}, ${table.caption}` },
        ...buildWinnerLoserBlocks(target, index === 0 ? second : first, input, SIDE_LABELS[index]),
      ];
    }),
  );
  return [
    buildConstraintValuesTable([first, second].map(getTargetGrammar)),
    ...[first, second].flatMap(listEntailmentHints),
    buildDifferingWinnersBlock(differingInputs, MAX_INPUT_COUNT),
    ...(tableaux.length > 0 ? [TABLEAU_LEGEND, ...tableaux] : []),
  ];
}

export function buildComparisonBlocks(first: ExportTarget, second: ExportTarget, layout: ExportLayout): Block[] {
  const introductions = [first, second].map(
    (target, index) => `${SIDE_LABELS[index]}: ${target.label}. ${summarizeTarget(target)}`,
  );
  if (isGrammarTarget(first) && isGrammarTarget(second))
    return [...introductions, ...buildGrammarComparisonBlocks(first, second, layout)];
  const [firstAcceptor, secondAcceptor] = [first, second].map(({ outcome, language }) =>
    outcome ? (outcome.kind === 'acceptor' ? outcome.acceptor : undefined) : language.acceptor,
  );
  if (firstAcceptor && secondAcceptor)
    return [...introductions, buildAcceptorComparisonBlock(firstAcceptor, secondAcceptor)];
  throw new InputError('A comparison needs two runs with grammars, or two automata.');
}
