import type { Outcome } from '../learners/outcome.ts';

/**
 * Returns the number of incorrect inputs or misclassified words, which may be Infinity. Returns null if `outcome` does
 * not record it: it has no result, its kind is unknown to this version, or it is an acceptor from release 0.1.0.
 */
export function countWrongWords(outcome: Outcome): number | null {
  if (outcome.success) return 0;
  if (outcome.kind === 'acceptor')
    return outcome.wrongWordCount === 'infinite' ? Infinity : (outcome.wrongWordCount ?? null);
  return 'wrong' in outcome && outcome.wrong.length > 0 ? outcome.wrong.length : null;
}
