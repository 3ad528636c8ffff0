/** The description of a run's verification on all words up to a length, and its public JSON. */
import { getVerification, hasGrammar, type Outcome } from '../learners/outcome.ts';
import type { AddedWord, Verification } from '../learners/verification/record.ts';
import { computeMedian } from '../numerics/vectors.ts';
import { WEIGHT_LETTERS } from '../prosody/syllable.ts';
import { parseShape } from '../prosody/word.ts';
import { formatCount, formatList } from '../text/format-text.ts';
import { buildTable, type ColumnDefinition, type TableBlock } from './blocks.ts';

/** Formats the scope as "2 to 9 L or H syllables". */
export function formatVerificationScope({
  minSyllableCount,
  maxSyllableCount,
  weightLevelCount,
}: Verification): string {
  const lengths = [...new Set([minSyllableCount, maxSyllableCount])].join(' to ');
  return `${lengths} ${formatList(Array.from(WEIGHT_LETTERS).slice(0, weightLevelCount), Infinity, 'or')} syllables`;
}

/** Returns the sentences that state the result of the verification, or '' if `outcome` has none. */
export function describeVerification(outcome: Outcome): string {
  const verification = getVerification(outcome);
  if (!verification) return '';
  const { addedWords, initialWordCount, longestSyllableCount } = verification;
  const scopeText = `every word of ${formatVerificationScope(verification)}`;
  const initialText = formatCount(initialWordCount, 'initial word');
  const dataText =
    addedWords.length === 0
      ? `the ${initialText}`
      : `the ${initialText} and ${formatCount(addedWords.length, 'added word')}`;
  if (outcome.success) {
    return (
      `Verified: the best candidate is right on ${scopeText}. It learned from ${dataText}, ` +
      `of up to ${formatCount(longestSyllableCount, 'syllable')}. Longer words outside its data were not checked.`
    );
  }
  if (outcome.kind === 'conflict') return `The search for a grammar for ${scopeText} found a conflict in ${dataText}.`;
  return hasGrammar(outcome)
    ? `Not verified on ${scopeText}: the learner failed on its training data, ${dataText}.`
    : `Not verified on ${scopeText}: there is no result for ${dataText}.`;
}

export interface AddedWordRow extends AddedWord {
  /** The one-based round whose grammar was wrong on the word. */
  readonly round: number;
}

export const ADDED_WORDS_CAPTION = 'Added words';

export const listAddedWordRows = (outcome: Outcome): AddedWordRow[] =>
  getVerification(outcome)?.addedWords.map((word, index) => ({ ...word, round: index + 1 })) ?? [];

export const ADDED_WORD_COLUMNS: readonly ColumnDefinition<AddedWordRow>[] = [
  { title: 'After round', getValue: ({ round }) => round, kind: 'number' },
  { title: 'Added word', getValue: ({ form }) => form, kind: 'form' },
  { title: 'The grammar gave', getValue: ({ wrongForm }) => wrongForm, kind: 'form' },
  { title: 'Syllables', getValue: ({ form }) => parseShape(form).length, kind: 'number' },
];

/** Builds the table of the added words, or no blocks if there are none. */
export function buildAddedWordBlocks(outcome: Outcome): TableBlock[] {
  const rows = listAddedWordRows(outcome);
  return rows.length === 0 ? [] : [buildTable(ADDED_WORDS_CAPTION, ADDED_WORD_COLUMNS, rows)];
}

/** States what success means for the `outcomes` of one variant, and how many words it took. Empty without verification. */
export function summarizeVerifications(outcomes: Iterable<Outcome>): string[] {
  const addedCounts: number[] = [];
  let maxSyllableCount: number | undefined;
  for (const outcome of outcomes) {
    const verification = getVerification(outcome);
    maxSyllableCount ??= verification?.maxSyllableCount;
    if (verification && outcome.success) addedCounts.push(verification.addedWords.length);
  }
  if (maxSyllableCount === undefined) return [];
  const scopeText = `A success is a grammar that is right on every word of up to ${maxSyllableCount} syllables.`;
  if (addedCounts.length === 0) return [scopeText];
  addedCounts.sort((a, b) => a - b);
  const { length } = addedCounts;
  const median = computeMedian(addedCounts);
  const countText = `The ${formatCount(length, 'success', 'successes')} took a median of ${formatCount(median, 'added word')}`;
  return [`${scopeText} ${countText}, and at most ${addedCounts[length - 1]}.`];
}

/** All fields are absent for a run without verification. */
export interface VerificationRecord {
  readonly verifySyllables?: number;
  /** Null if the run has no result. */
  readonly verified?: boolean | null;
  readonly addedWords?: readonly string[];
  readonly addedWordCount?: number;
  /** The length of the longest training word, as for an automaton learner. Null unless `verified`. */
  readonly sampleSyllables?: number | null;
}

export function serializeVerification(outcome: Outcome): VerificationRecord {
  const verification = getVerification(outcome);
  if (!verification) return {};
  return {
    verifySyllables: verification.maxSyllableCount,
    verified: outcome.kind === 'none' ? null : outcome.success,
    addedWords: verification.addedWords.map(({ form }) => form),
    addedWordCount: verification.addedWords.length,
    sampleSyllables: outcome.success ? verification.longestSyllableCount : null,
  };
}
