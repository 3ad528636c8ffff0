/** Comparison of two grammars. */
import type { Grammar } from '../grammar/grammar.ts';
import type { Candidate } from '../grammar/problem.ts';
import type { GrammarOutcome } from '../learners/outcome.ts';
import type { InputEvaluation } from './tableau.ts';

/** Returns the value of each constraint in `outcome`: its weight, its ranking value, or its 1-based stratum. */
export function getConstraintValues(outcome: GrammarOutcome): { unit: string; values: readonly number[] } {
  if (outcome.kind === 'weights') return { unit: 'weight', values: outcome.weights };
  if (outcome.kind === 'ranking' && outcome.values) return { unit: 'ranking value', values: outcome.values };
  const values: number[] = [];
  outcome.strata.forEach((stratum, stratumIndex) =>
    stratum.forEach((constraintIndex) => (values[constraintIndex] = stratumIndex + 1)),
  );
  return { unit: 'stratum', values };
}

/** The values that two collections have for `name`. A value is undefined if that collection lacks `name`. */
export interface AlignedEntry<T> {
  readonly name: string;
  readonly sides: readonly [T | undefined, T | undefined];
}

export function alignByName<T>(
  first: Iterable<readonly [string, T]>,
  second: Iterable<readonly [string, T]>,
): AlignedEntry<T>[] {
  const [firstByName, secondByName] = [new Map(first), new Map(second)];
  return Array.from(new Set([...firstByName.keys(), ...secondByName.keys()]), (name) => ({
    name,
    sides: [firstByName.get(name), secondByName.get(name)],
  }));
}

export interface InputComparison extends AlignedEntry<InputEvaluation> {
  /** 'form' if the winners' overt forms differ, 'parse' if only their hidden structure differs, and otherwise null. */
  readonly differenceKind: 'form' | 'parse' | null;
}

/**
 * Aligns two grammars' evaluations by input. Sorts first the inputs on which exactly one grammar is correct, then those
 * on which neither is, then those whose winners differ.
 */
export function compareInputEvaluations(
  first: readonly InputEvaluation[],
  second: readonly InputEvaluation[],
): InputComparison[] {
  const buildEntries = (evaluations: readonly InputEvaluation[]): [string, InputEvaluation][] =>
    evaluations.map((evaluation) => [evaluation.input, evaluation]);
  const comparisons = alignByName(buildEntries(first), buildEntries(second)).map((entry): InputComparison => {
    const [firstWinner, secondWinner] = entry.sides.map((side) => side?.winner);
    return {
      ...entry,
      differenceKind:
        !firstWinner || !secondWinner
          ? null
          : firstWinner.form !== secondWinner.form
            ? 'form'
            : firstWinner.parse !== secondWinner.parse
              ? 'parse'
              : null,
    };
  });
  const computePriority = ({ sides: [firstEvaluation, secondEvaluation], differenceKind }: InputComparison): number =>
    (firstEvaluation && secondEvaluation && firstEvaluation.isCorrect !== secondEvaluation.isCorrect
      ? 8
      : firstEvaluation?.isCorrect === false || secondEvaluation?.isCorrect === false
        ? 4
        : 0) + (differenceKind === 'form' ? 2 : differenceKind === 'parse' ? 1 : 0);
  return comparisons.sort((a, b) => computePriority(b) - computePriority(a));
}

/** Returns the inputs whose winners differ, on which only one grammar is correct, or that only one grammar has. */
export const findDifferingInputs = (
  first: readonly InputEvaluation[],
  second: readonly InputEvaluation[],
): InputComparison[] =>
  compareInputEvaluations(first, second).filter(
    ({ differenceKind, sides }) => differenceKind !== null || sides[0]?.isCorrect !== sides[1]?.isCorrect,
  );

/** One cell of a winner–loser row, as in Pater & Prickett's (1). */
export interface ConstraintPreference {
  readonly constraint: number;
  /** The loser's violations minus the winner's: positive if the constraint prefers the winner. */
  readonly margin: number;
  /** For a weighted grammar, `margin` times the weight. These sum to the harmony difference of winner and loser. */
  readonly weightedMargin?: number;
}

/** Returns the preference of each constraint on which `winner` and `loser` have different violation counts. */
export const computePreferences = (grammar: Grammar, winner: Candidate, loser: Candidate): ConstraintPreference[] =>
  winner.violations.flatMap((violationCount, constraintIndex) => {
    const margin = loser.violations[constraintIndex] - violationCount;
    const weightedMargin = grammar.model === 'ot' ? undefined : margin * grammar.weights[constraintIndex];
    return margin === 0 ? [] : [{ constraint: constraintIndex, margin, weightedMargin }];
  });
