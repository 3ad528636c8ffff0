/** Builds a tableau in conventional notation: asterisks and shading for a ranking, and numbers for weights. */
import { findFatalViolationIndex, formatRowLetter, formatViolationMarks } from '../../analysis/tableau-cells.ts';
import { buildInputTableau, type TableauRow, type InputTableau } from '../../analysis/tableau.ts';
import type { ProblemInput, Problem } from '../../grammar/problem.ts';
import { getOutputModel } from '../../learners/distribution/output-model.ts';
import { getOutcomeGrammar, type GrammarOutcome } from '../../learners/outcome.ts';
import type { SettingValues } from '../../learners/setting-fields.ts';
import { formatCompact, formatDecimal } from '../../text/format-numbers.ts';
import { formatCount } from '../../text/format-text.ts';
import { createColumn, createConstraintCell, type TableBlock } from '../blocks.ts';
import type { ExportLayout } from './formats.ts';

export const TABLEAU_LEGEND = 'In a tableau, ☞ marks the winner, and ✓ a candidate that has an observed form.';

/** The columns to the right of the candidates. */
type ViolationGrid = Omit<TableBlock, 'caption'>;

function buildWeightedGrid(
  { constraints, rows }: InputTableau,
  visibleConstraints: readonly number[],
  weights: readonly number[],
): ViolationGrid {
  const totalHeadings = rows[0].probability !== undefined ? ['H', 'p'] : ['H'];
  return {
    columns: [
      ...visibleConstraints.map((_, index) => createColumn('center', index === 0 ? 'double' : 'solid')),
      ...totalHeadings.map((_, index) => createColumn('right', index === 0 ? 'double' : 'solid')),
    ],
    head: [
      [
        ...visibleConstraints.map((constraintIndex) => createConstraintCell(constraints[constraintIndex])),
        ...totalHeadings,
      ],
      [
        ...visibleConstraints.map((constraintIndex) => formatCompact(weights[constraintIndex])),
        ...totalHeadings.map(() => ''),
      ],
    ],
    body: rows.map(({ violations, harmony, probability }) => [
      ...visibleConstraints.map((constraintIndex) =>
        violations[constraintIndex] === 0 ? '' : formatCompact(-violations[constraintIndex]),
      ),
      ...[harmony, probability].flatMap((total) => (total === undefined ? [] : formatDecimal(total))),
    ]),
  };
}

function buildRankedGrid(
  tableau: InputTableau,
  visibleConstraints: readonly number[],
  strata: readonly (readonly number[])[],
): ViolationGrid {
  const { constraints, order, rows } = tableau;
  const findStratumIndex = (constraintIndex: number): number =>
    strata.findIndex((stratum) => stratum.includes(constraintIndex));
  return {
    columns: visibleConstraints.map((constraintIndex, index) =>
      createColumn(
        'center',
        index === 0
          ? 'double'
          : findStratumIndex(constraintIndex) === findStratumIndex(visibleConstraints[index - 1])
            ? 'dashed'
            : 'solid',
      ),
    ),
    head: [visibleConstraints.map((constraintIndex) => createConstraintCell(constraints[constraintIndex]))],
    body: rows.map((row) => {
      const fatalIndex = findFatalViolationIndex(tableau, row);
      return visibleConstraints.map((constraintIndex) => ({
        text: formatViolationMarks(
          row.violations[constraintIndex],
          order[fatalIndex] === constraintIndex ? rows[0].violations[constraintIndex] : undefined,
        ),
        isShaded: fatalIndex >= 0 && order.indexOf(constraintIndex) > fatalIndex,
      }));
    }),
  };
}

/** Appends the column of a stochastic ranking's probabilities, if `rows` have them. */
function appendProbabilityColumn(grid: ViolationGrid, rows: readonly TableauRow[]): ViolationGrid {
  if (rows[0].probability === undefined) return grid;
  return {
    columns: [...grid.columns, createColumn('right', 'double')],
    head: grid.head.map((cells) => [...cells, 'p']),
    body: grid.body.map((cells, rowIndex) => [...cells, formatDecimal(rows[rowIndex].probability ?? 0)]),
  };
}

const formatObservedMark = ({ observedProportion: proportion }: TableauRow): string =>
  proportion === 0 ? '' : proportion === 1 ? '✓' : `✓ ${formatDecimal(proportion)}`;

/** A tableau with the weights or strata under which it was evaluated. */
export interface EvaluatedTableau {
  readonly tableau: InputTableau;
  readonly weights?: readonly number[];
  readonly strata?: readonly (readonly number[])[];
  readonly allConstraints: boolean;
}

export function formatTableauAsTable({ tableau, weights, strata = [], allConstraints }: EvaluatedTableau): TableBlock {
  const { input, order, rows, candidateCount } = tableau;
  const violatedConstraints = order.filter((constraintIndex) =>
    rows.some(({ violations }) => violations[constraintIndex] !== 0),
  );
  const visibleConstraints = allConstraints || violatedConstraints.length === 0 ? order : violatedConstraints;
  const grid = weights
    ? buildWeightedGrid(tableau, visibleConstraints, weights)
    : appendProbabilityColumn(buildRankedGrid(tableau, visibleConstraints, strata), rows);
  const omittedCount = order.length - visibleConstraints.length;
  return {
    caption: [
      input,
      rows.length < candidateCount ? `: ${rows.length} of ${formatCount(candidateCount, 'candidate')}` : '',
      omittedCount > 0 ? `, without ${formatCount(omittedCount, 'constraint')} that none of these violates` : '',
    ].join(''),
    columns: [createColumn('left'), createColumn('left', 'none'), createColumn('left', 'none'), ...grid.columns],
    head: grid.head.map((cells, index) => ['', index === 0 ? input : '', '', ...cells]),
    body: rows.map((row, index) => [
      `${formatRowLetter(index)}.${row.isWinner ? ' ☞' : ''}`,
      row.parse,
      formatObservedMark(row),
      ...grid.body[index],
    ]),
  };
}

/** `settings` are those of the learner that produced `outcome`. */
export const buildTableauTable = (
  problem: Problem,
  outcome: GrammarOutcome,
  input: ProblemInput,
  layout: ExportLayout,
  settings: SettingValues = {},
): TableBlock =>
  formatTableauAsTable({
    tableau: buildInputTableau(
      problem,
      getOutcomeGrammar(outcome),
      input,
      layout.candidates,
      getOutputModel(outcome, settings),
    ),
    ...(outcome.kind === 'weights' ? { weights: outcome.weights } : { strata: outcome.strata }),
    allConstraints: layout.allConstraints,
  });
