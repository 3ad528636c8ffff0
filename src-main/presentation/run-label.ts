/** The short label of a run's result, for lists and headings. */
import { countWrongWords } from '../analysis/wrong-count.ts';
import { byHandLearner } from '../learners/by-hand.ts';
import { hasGrammar, type Outcome } from '../learners/outcome.ts';
import { getSampleReport, hasSampleConflict } from '../learners/sampling/sample-report.ts';
import { solverLearner } from '../learners/solver/learner.ts';
import { formatDecimal } from '../text/format-numbers.ts';
import { formatCount, formatInteger } from '../text/format-text.ts';

/**
 * `correct` is a success without learning. `winners` is a failure of only the probability criterion. `consistent` is an
 * acceptor's success on a word list. `fit` is any grammar on variable data.
 */
export type RunLabelKind = 'learned' | 'correct' | 'consistent' | 'failed' | 'conflict' | 'winners' | 'fit' | 'none';

export interface RunLabel {
  readonly kind: RunLabelKind;
  readonly text: string;
  /** Whether to mark the label as a success or a failure. Null for neither. */
  readonly success: boolean | null;
  /** The number of wrong words, for a column: "0", "1,081", "∞", or "–" if it does not apply. */
  readonly wrongText: string;
  /** "2 words wrong", or '' if no word is wrong or the number does not apply. */
  readonly wrongDescription: string;
}

export interface LabeledRunFields {
  readonly outcome: Outcome;
  /** Needed only to distinguish `correct` from `learned`. */
  readonly condition?: { readonly learner: string };
  /** Needed only for an outcome without `distributionFit`. */
  readonly hasVariableData?: boolean;
}

const LABELS: Readonly<Record<RunLabelKind, Pick<RunLabel, 'text' | 'success'>>> = {
  learned: { text: 'Learned', success: true },
  correct: { text: 'Correct', success: true },
  consistent: { text: 'Consistent', success: true },
  failed: { text: 'Failed', success: false },
  conflict: { text: 'No grammar exists', success: false },
  winners: { text: 'Winners right', success: null },
  fit: { text: 'Variable data', success: null },
  none: { text: 'No result', success: null },
};

function getLabelKind({ outcome, condition, hasVariableData }: LabeledRunFields): RunLabelKind {
  if (outcome.kind === 'none' || outcome.kind === 'conflict') return outcome.kind;
  if (hasGrammar(outcome) && (outcome.distributionFit || hasVariableData)) return 'fit';
  if (!outcome.success)
    return outcome.kind === 'weights' && outcome.fit?.wrongWinners.length === 0 ? 'winners' : 'failed';
  if (outcome.kind === 'acceptor' && outcome.judgedOn !== 'language') return 'consistent';
  const isExact = condition?.learner === solverLearner.name && !getSampleReport(outcome);
  return isExact || condition?.learner === byHandLearner.name ? 'correct' : 'learned';
}

/** The largest count that is displayed exactly. Counts saturate at 2^53 − 1. */
const MAX_EXACT_COUNT = 1e15;

/** Formats `wordCount` as "2 words" or "infinitely many words". */
export function formatWordCount(wordCount: number): string {
  if (wordCount === Infinity) return 'infinitely many words';
  return wordCount > MAX_EXACT_COUNT ? 'over 10¹⁵ words' : formatCount(wordCount, 'word');
}

function formatWrongCount(wordCount: number | null): string {
  if (wordCount === null) return '–';
  if (wordCount === Infinity) return '∞';
  return wordCount > MAX_EXACT_COUNT ? '> 10¹⁵' : formatInteger(wordCount);
}

/** A fit is labelled with its mean absolute error, which unlike r² is defined and informative for any data. */
export function getRunLabel(run: LabeledRunFields): RunLabel {
  const { outcome } = run;
  const kind = getLabelKind(run);
  const fit = hasGrammar(outcome) ? outcome.distributionFit : undefined;
  const wrongCount = kind === 'fit' ? null : countWrongWords(outcome);
  const faultText =
    kind === 'winners' ? 'under the probability criterion' : kind === 'conflict' ? 'in conflict' : 'wrong';
  const kindText = hasSampleConflict(outcome) ? 'Slips in conflict' : LABELS[kind].text;
  return {
    kind,
    text: fit ? `Mean error ${formatDecimal(fit.meanAbsoluteError)}` : kindText,
    success: LABELS[kind].success,
    wrongText: formatWrongCount(wrongCount),
    wrongDescription: wrongCount ? `${formatWordCount(wrongCount)} ${faultText}` : '',
  };
}
