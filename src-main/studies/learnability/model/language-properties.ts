import { computeDistinctness } from '../../../automata/neighborhood.ts';
import { searchCatalogue } from '../../../languages/catalogue.ts';
import { inferGrammarAcceptor } from '../../../languages/grammar-acceptor.ts';
import type { Language } from '../../../languages/language.ts';
import { unattestedSuite } from '../../../languages/suites/unattested.ts';
import { formatVariantName, getOriginalName } from '../../../languages/variants.ts';
import { computeAttestation, countAttestingLanguages } from '../../../analysis/patterns/attestation.ts';
import type { ClassSummary } from '../../../analysis/subregular/classes.ts';
import { computeClassSummary } from '../../../analysis/subregular/classify-language.ts';

/** The properties of a language that are independent of any learner. */
export interface LanguageProperties {
  /** The number of natural languages that have the pattern. */
  readonly attestedCount: number;
  /** The identical or nearest attested pattern. */
  readonly nearestPattern: string | null;
  /** Null if it has no acceptor. */
  readonly isDistinct: boolean | null;
  readonly stateCount: number | null;
  /** Its subregular classes. Null for a list of words, which has none. */
  readonly classes: ClassSummary | null;
  /** Whether it is a list of words whose automaton comes from one of several rankings that generate them. */
  readonly dependsOnRanking: boolean;
  /** Whether it is a user's list of words. Release 0.1.0 restricted those to the common shapes too. */
  readonly isWholeList: boolean;
}

/**
 * Uses Heinz's language lists for his patterns, and a count of 0 for his counterexamples. Computes the attestation of
 * any other language.
 */
function findAttestationProperties(language: Language): Pick<LanguageProperties, 'attestedCount' | 'nearestPattern'> {
  const entry = searchCatalogue().find(({ name }) => name === getOriginalName(language.name));
  if (entry && entry.languages.length > 0) return { attestedCount: entry.languages.length, nearestPattern: entry.name };
  if (entry?.suite === unattestedSuite.name) return { attestedCount: 0, nearestPattern: null };
  const attestation = computeAttestation(language);
  return {
    attestedCount: countAttestingLanguages(attestation),
    nearestPattern: attestation.nearest.at(0)?.pattern ?? null,
  };
}

export function computeLanguageProperties(language: Language): LanguageProperties {
  const { grammar, forms } = language;
  const acceptor = language.acceptor ?? (grammar && inferGrammarAcceptor(grammar).acceptor);
  return {
    ...findAttestationProperties(language),
    isDistinct: acceptor ? computeDistinctness(acceptor).distinct : null,
    stateCount: acceptor?.size ?? null,
    classes: computeClassSummary(language),
    dependsOnRanking: grammar !== undefined && forms !== undefined,
    isWholeList: !acceptor && !grammar && !language.name.endsWith(formatVariantName('', 'on L and H')),
  };
}
