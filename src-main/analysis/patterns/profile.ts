import { getGrammarAutomaton, type GrammarAcceptor } from '../../languages/grammar-acceptor.ts';
import type { LanguageData } from '../../languages/language.ts';
import { catchInputError } from '../../text/input-error.ts';
import { computeAttestation, type Attestation } from './attestation.ts';
import { findDisagreement, type Disagreement } from './disagreement.ts';
import { getInfiniteLanguage } from './infinite-language.ts';

/** The properties of a language beyond its listed words. Each field is null where it does not apply. */
export interface LanguageProfile {
  /** The automaton of its grammar. */
  readonly automaton: GrammarAcceptor | null;
  readonly attestation: Attestation | null;
}

export function computeLanguageProfile(language: LanguageData): LanguageProfile {
  const attestation = catchInputError(() => computeAttestation(language)).value;
  return { automaton: getGrammarAutomaton(language), attestation: attestation?.nearest.length ? attestation : null };
}

/** Returns null unless both languages are defined by an acceptor or a grammar. */
export function compareInfiniteLanguages(first: LanguageData, second: LanguageData): Disagreement | null {
  const [firstLanguage, secondLanguage] = [getInfiniteLanguage(first), getInfiniteLanguage(second)];
  return (
    (firstLanguage && secondLanguage && catchInputError(() => findDisagreement(firstLanguage, secondLanguage)).value) ??
    null
  );
}
