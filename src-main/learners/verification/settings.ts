import { z } from 'zod';
import { MIN_VERIFIED_LENGTH } from '../../languages/grammar-acceptor.ts';
import type { LanguageData } from '../../languages/language.ts';
import { InputError } from '../../text/input-error.ts';
import type { Learner } from '../learner.ts';

export const verificationSettings = z.strictObject({
  verifySyllables: z
    .int()
    .min(2)
    .max(MIN_VERIFIED_LENGTH)
    .optional()
    .describe(
      'Add a shortest wrong word and learn again, until the grammar is right on every word of up to this many syllables',
    ),
});

function findUnverifiableReason({ acceptor, levels, grammar, tableaux }: LanguageData): string | undefined {
  if (tableaux) return 'The language has its own tableaux, so it has no candidates or forms for other words.';
  if (grammar ?? (acceptor && levels !== undefined)) return undefined;
  return acceptor
    ? "The language's symbols are not syllables, so it assigns no stress to a word shape."
    : 'The language is a list of words, so it does not define the stress of other words.';
}

/** Throws an InputError unless the grammar that `learner` learns can be verified on the unlisted words of `language`. */
export function validateVerification(language: LanguageData, learner: Learner): void {
  // An automaton learner is always judged on words of every length, so verification does not apply to it.
  if (learner.inputKind !== 'tableaux') return;
  const reason = findUnverifiableReason(language);
  if (reason === undefined) return;
  throw new InputError(`${reason} Verification requires a language defined by a stress code, acceptor or grammar.`, {
    setting: 'verifySyllables',
  });
}
