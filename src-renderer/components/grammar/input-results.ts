/** The result of each input in a list of words. */
import { hasVariableData } from '../../../src-main/analysis/summary.ts';
import type { InputEvaluation } from '../../../src-main/analysis/tableau.ts';
import { SUCCESS_MARGIN } from '../../../src-main/grammar/maxent/fit.ts';
import { formatInteger } from '../../../src-main/text/format-text.ts';

export interface InputResult {
  /** Null if the winner is right, but its probability is under the criterion. */
  readonly success: boolean | null;
  readonly label: string;
}

const WRONG: InputResult = { success: false, label: 'Wrong' };
const UNMATCHED: InputResult = { success: false, label: 'Not matched' };
const IMPROBABLE: InputResult = { success: null, label: `Right, but under P = ${1 - SUCCESS_MARGIN}` };
const RIGHT: InputResult = { success: true, label: 'Right' };
const MATCHED: InputResult = { success: true, label: 'Matched' };

const RESULTS_BY_SEVERITY = [WRONG, UNMATCHED, IMPROBABLE, RIGHT, MATCHED];

/** `isVariable` describes the whole language, since variation in one input changes the criterion for all. */
export function getInputResult(
  { isCorrect, hasCorrectWinner, matchesDistribution }: InputEvaluation,
  isVariable: boolean,
): InputResult {
  if (isVariable) return isCorrect ? MATCHED : UNMATCHED;
  if (!hasCorrectWinner) return WRONG;
  return matchesDistribution === false ? IMPROBABLE : RIGHT;
}

/** Sorts `evaluations` with the worst results first, and counts those that fail a criterion. */
export function sortInputsByResult(evaluations: readonly InputEvaluation[]): {
  rows: InputEvaluation[];
  countText: string;
} {
  const isVariable = hasVariableData(evaluations);
  const groups = Map.groupBy(evaluations, (evaluation) => getInputResult(evaluation, isVariable));
  const counts = RESULTS_BY_SEVERITY.filter(({ success }) => !success).flatMap((result) => {
    const count = groups.get(result)?.length;
    return count ? `${formatInteger(count)} ${result.label.replace(/^./, (letter) => letter.toLowerCase())}` : [];
  });
  return {
    rows: RESULTS_BY_SEVERITY.flatMap((result) => groups.get(result) ?? []),
    countText: counts.join(' · ') || (isVariable ? 'All matched' : 'All right'),
  };
}
