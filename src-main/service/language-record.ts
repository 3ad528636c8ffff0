/** The public JSON of languages, and of their properties on words of unbounded length. */
import type { PatternMatch } from '../analysis/patterns/attestation.ts';
import type { Disagreement, StressDifference } from '../analysis/patterns/disagreement.ts';
import type { LanguageProfile } from '../analysis/patterns/profile.ts';
import type { CanonicalAcceptor, Distinctness } from '../automata/neighborhood.ts';
import type { Datum } from '../grammar/problem.ts';
import type { CatalogueEntry } from '../languages/catalogue.ts';
import type { GrammarAcceptor } from '../languages/grammar-acceptor.ts';
import type { Language } from '../languages/language.ts';

interface StressDifferenceRecord {
  readonly shape: string;
  readonly first: readonly string[];
  readonly second: readonly string[];
}

const serializeStressDifference = ({ shape, first, second }: StressDifference): StressDifferenceRecord => ({
  shape,
  first,
  second,
});

export interface DisagreementRecord {
  readonly generalisation?: { readonly difference: StressDifferenceRecord | null; readonly agreeTo: number | null };
}

export function serializeDisagreement(disagreement: Disagreement | null): DisagreementRecord {
  if (!disagreement) return {};
  const difference = disagreement.difference && serializeStressDifference(disagreement.difference);
  return { generalisation: { difference, agreeTo: disagreement.agreeTo } };
}

interface PatternMatchRecord {
  readonly pattern: string;
  readonly title: string;
  readonly languages: readonly string[];
  readonly mainOnly: boolean;
  readonly shapes: number;
  readonly differing: number;
  readonly differences: readonly StressDifferenceRecord[];
  readonly rejected: number;
  readonly rejectedShapes: readonly string[];
}

const serializePatternMatch = (match: PatternMatch): PatternMatchRecord => ({
  pattern: match.pattern,
  title: match.title,
  languages: match.languages,
  mainOnly: match.isMainStressOnly,
  shapes: match.shapeCount,
  differing: match.differingShapeCount,
  differences: match.differences.map(serializeStressDifference),
  rejected: match.rejectedShapeCount,
  rejectedShapes: match.rejectedShapes,
});

interface GrammarAcceptorRecord {
  readonly states: number | null;
  readonly builtFrom: number;
  readonly verifiedTo: number;
  readonly departure: { readonly syllables: number; readonly parse: string; readonly expected: string | null } | null;
}

function serializeGrammarAcceptor(automaton: GrammarAcceptor): GrammarAcceptorRecord {
  const { departure } = automaton;
  return {
    states: automaton.acceptor?.size ?? null,
    builtFrom: automaton.inferenceLength,
    verifiedTo: automaton.verifiedLength,
    departure: departure && { syllables: departure.syllables, parse: departure.parse, expected: departure.expected },
  };
}

export interface LanguageProfileRecord {
  readonly attested?: boolean;
  readonly nearest?: readonly PatternMatchRecord[];
  readonly automaton?: GrammarAcceptorRecord;
}

export const serializeLanguageProfile = ({ attestation, automaton }: LanguageProfile): LanguageProfileRecord => ({
  attested: attestation?.attested,
  nearest: attestation?.nearest.map(serializePatternMatch),
  automaton: automaton ? serializeGrammarAcceptor(automaton) : undefined,
});

interface CollisionRecord {
  readonly neighborhood: {
    readonly incoming: readonly string[];
    readonly outgoing: readonly string[];
    readonly start: boolean;
    readonly final: boolean;
  };
  readonly states: readonly number[];
}

const serializeCollisions = ({ collisions }: CanonicalAcceptor): CollisionRecord[] =>
  collisions.map(({ neighborhood: { incoming, outgoing, start, final }, states }) => ({
    neighborhood: { incoming, outgoing, start, final },
    states,
  }));

export interface LanguageDescriptionRecord extends LanguageProfileRecord {
  readonly language: string;
  readonly title: string;
  readonly description: string;
  readonly distinct?: boolean;
  readonly collisions?: { readonly tail: readonly CollisionRecord[]; readonly head: readonly CollisionRecord[] };
}

export const serializeLanguageDescription = (
  language: Language,
  profile: LanguageProfile,
  distinctness?: Distinctness,
): LanguageDescriptionRecord => ({
  language: language.name,
  title: language.title,
  description: language.description,
  ...serializeLanguageProfile(profile),
  distinct: distinctness?.distinct,
  collisions: distinctness && {
    tail: serializeCollisions(distinctness.tail),
    head: serializeCollisions(distinctness.head),
  },
});

export interface CatalogueEntryRecord {
  readonly language: string;
  readonly suite: string;
  readonly id: string;
  readonly title: string;
  readonly languages: readonly string[];
  readonly code?: string;
  readonly type?: string;
}

export const serializeCatalogueEntry = (entry: CatalogueEntry): CatalogueEntryRecord => ({
  language: entry.name,
  suite: entry.suite,
  id: entry.id,
  title: entry.title,
  languages: entry.languages,
  code: entry.code,
  type: entry.type,
});

export interface FormRecord {
  readonly form: string;
  readonly frequency: number;
}

export const serializeForm = ({ form, frequency }: Datum): FormRecord => ({ form, frequency });
