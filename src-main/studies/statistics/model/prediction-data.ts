/** Builds the tableaux on which a run's grammar is evaluated, with their constraints in the grammar's order. */
import type { ConstraintSet } from '../../../grammar/constraints/constraint-set.ts';
import { computeOptimalPaths, type Grammar } from '../../../grammar/grammar.ts';
import { EMPTY_ROOT } from '../../../grammar/lattice/lattice.ts';
import {
  buildProblemFromForms,
  buildProblemFromShapes,
  buildProblemFromTableaux,
  type Datum,
  type Problem,
} from '../../../grammar/problem.ts';
import type { Tableaux } from '../../../grammar/tableaux.ts';
import { enumerateWinners } from '../../../grammar/winners.ts';
import type { ConstraintNames } from '../../../languages/constraint-names.ts';
import { WEIGHT_LETTERS } from '../../../prosody/syllable.ts';
import { formatShape, parseShape, type Shape } from '../../../prosody/word.ts';
import { formatCount, formatList } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';

/** The total number of overt forms that are listed exhaustively. The 62 standard shapes have under 4,000. */
const MAX_LISTED_FORM_COUNT = 20_000;
const MAX_LISTED_WINNER_COUNT = 100;

/**
 * Returns the index in `source.names` of each of the grammar's constraints. A full name on one side may match an
 * abbreviation on the other, unless that column is matched by its own name.
 */
export function matchConstraints(grammar: ConstraintNames, source: ConstraintNames, sourceLabel: string): number[] {
  const isAbbreviation = ({ abbreviations = {} }: ConstraintNames, abbreviation: string, name: string): boolean =>
    Object.hasOwn(abbreviations, abbreviation) && abbreviations[abbreviation] === name;
  const usedIndices = new Set(grammar.names.map((name) => source.names.indexOf(name)));
  const columnIndices = grammar.names.map((name) => {
    if (source.names.includes(name)) return source.names.indexOf(name);
    const columnIndex = source.names.findIndex(
      (sourceName, index) =>
        !usedIndices.has(index) &&
        (isAbbreviation(grammar, sourceName, name) || isAbbreviation(source, name, sourceName)),
    );
    usedIndices.add(columnIndex);
    return columnIndex;
  });
  const missingNames = grammar.names.filter((_, index) => columnIndices[index] < 0);
  if (missingNames.length > 0) {
    throw new InputError(
      `${sourceLabel} lacks ${formatCount(missingNames.length, 'constraint')} of the grammar: ${formatList(missingNames, 10)}. ` +
        `Constraints are matched by name, and it has ${formatList(source.names, 20)}.`,
    );
  }
  return columnIndices;
}

/** Builds a problem whose `observed` lists every form of `source`, including those with frequency 0. */
export function buildTableauPredictionProblem(source: Tableaux, columnIndices: readonly number[]): Problem {
  const problem = buildProblemFromTableaux({
    constraints: columnIndices.map((columnIndex) => source.constraints[columnIndex]),
    tableaux: source.tableaux.map(({ input, outputs }) => ({
      input,
      outputs: outputs.map(({ form, parses }) => ({
        form,
        frequency: 1,
        parses: parses.map(({ parse, violations }) => ({
          parse,
          violations: columnIndices.map((columnIndex) => violations[columnIndex]),
        })),
      })),
    })),
  });
  const inputs = problem.inputs.map((input, inputIndex) => ({
    ...input,
    observed: input.observed.map((datum, formIndex) => ({
      ...datum,
      frequency: source.tableaux[inputIndex].outputs[formIndex].frequency,
    })),
  }));
  return { ...problem, inputs };
}

const countStressPatterns = ({ length }: Shape): number => length * 2 ** (length - 1);

/** Lists the forms of `shape` that have exactly one primary stress. */
function listStressPatterns(shape: Shape): string[] {
  const buildSuffixes = (index: number, primaryIndex: number): string[][] =>
    index === shape.length
      ? [[]]
      : buildSuffixes(index + 1, primaryIndex).flatMap((suffix) =>
          (index === primaryIndex ? ['1'] : ['', '2']).map((mark) => [WEIGHT_LETTERS[shape[index]] + mark, ...suffix]),
        );
  return shape.flatMap((_, primaryIndex) =>
    buildSuffixes(0, primaryIndex).map((syllables) => `[${syllables.join(' ')}]`),
  );
}

/** Returns the greatest length up to which `shapes` have at most `MAX_LISTED_FORM_COUNT` forms in total. */
function getMaxListedLength(shapes: readonly Shape[]): number {
  let formCount = 0;
  const firstUnlistedShape = shapes
    .toSorted((a, b) => a.length - b.length)
    .find((shape) => (formCount += countStressPatterns(shape)) > MAX_LISTED_FORM_COUNT);
  return firstUnlistedShape ? firstUnlistedShape.length - 1 : Infinity;
}

function listWinningForms(constraintSet: ConstraintSet, shapes: readonly Shape[], grammar: Grammar): string[] {
  if (shapes.length === 0) return [];
  const problem = buildProblemFromShapes(constraintSet, shapes);
  const optima = computeOptimalPaths(problem.lattice, grammar);
  return problem.inputs.flatMap((input) =>
    Array.from(enumerateWinners(problem, optima, input).take(MAX_LISTED_WINNER_COUNT), ({ form }) => form),
  );
}

/**
 * Builds a problem for `extraShapes` and the shapes of `data`, which is in canonical notation. `observed` lists every
 * form that has a candidate or a frequency. For the longest words, it lists only `data` and the winners of `grammar`.
 */
export function buildWordPredictionProblem(
  constraintSet: ConstraintSet,
  data: readonly Datum[],
  extraShapes: readonly Shape[],
  grammar: Grammar,
): Problem {
  const allShapes = [...extraShapes, ...data.map(({ form }) => parseShape(form))];
  const shapes = [...new Map(allShapes.map((shape) => [formatShape(shape), shape])).values()];
  if (shapes.length === 0) throw new InputError('There are no words to predict.');
  const maxListedLength = getMaxListedLength(shapes);
  const longShapes = shapes.filter(({ length }) => length > maxListedLength);
  const forms = [
    ...shapes.filter(({ length }) => length <= maxListedLength).flatMap(listStressPatterns),
    ...data.map(({ form }) => form),
    ...listWinningForms(constraintSet, longShapes, grammar),
  ];
  const problem = buildProblemFromForms(
    constraintSet,
    forms.map((form) => ({ form, frequency: 1 })),
  );
  const frequencyByForm = new Map(data.map(({ form, frequency }) => [form, frequency]));
  const inputs = problem.inputs.map((input) => ({
    ...input,
    observed: input.observed
      .map((datum) => ({ ...datum, frequency: frequencyByForm.get(datum.form) ?? 0 }))
      .filter(({ root, frequency }) => root !== EMPTY_ROOT || frequency > 0),
  }));
  return { ...problem, inputs };
}
