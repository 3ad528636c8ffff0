/** Classifies a language by its acceptor, or by the one inferred from its grammar. */
import type { Acceptor } from '../../automata/acceptor.ts';
import { countAllWords } from '../../automata/words.ts';
import { inferGrammarAcceptor, type GrammarAcceptor } from '../../languages/grammar-acceptor.ts';
import type { GrammarSpec, LanguageData } from '../../languages/language.ts';
import { catchInputError } from '../../text/input-error.ts';
import { CLASS_KEYS, type ClassSummary } from './classes.ts';
import { decideClasses, summarizeVerdicts, type ClassVerdicts } from './classify.ts';
import { decideDistinctness } from './distinctness.ts';
import { buildMinimalDfa, type MinimalDfa } from './minimal-dfa.ts';

/** What the answers are about. */
interface ClassificationScope {
  /** For a grammar, how far its acceptor was verified. */
  readonly inference: Omit<GrammarAcceptor, 'acceptor'> | null;
  /** Whether it is a list of words, which one of the several grammars that generate them extends to longer words. */
  readonly dependsOnRanking: boolean;
}

/** Why every class is undecided. */
export type AcceptorFailure =
  { readonly kind: 'notInferred' | 'refuted' } | { readonly kind: 'tooLarge'; readonly message: string };

export interface PatternClassification extends ClassificationScope {
  readonly status: 'classified';
  readonly summary: ClassSummary;
  readonly verdicts: ClassVerdicts;
  readonly isDistinct: boolean | 'undecided';
  /** The minimal acceptor that was classified, or why there is none. */
  readonly acceptor:
    | {
        readonly kind: 'minimal';
        readonly stateCount: number;
        readonly alphabet: readonly string[];
        readonly isFinite: boolean;
      }
    | AcceptorFailure;
}

/** A finite list of words has no class, and neither has an acceptor of no words. */
export type LanguageClassification = PatternClassification | { readonly status: 'list' | 'empty' };

interface ClassificationSubject extends ClassificationScope {
  readonly dfa: MinimalDfa | AcceptorFailure;
}

function buildDfaWithinLimits(acceptor: Acceptor): ClassificationSubject['dfa'] {
  const { value: dfa, errorMessage = '' } = catchInputError(() => buildMinimalDfa(acceptor));
  return dfa ?? { kind: 'tooLarge', message: errorMessage };
}

function findSubject({ acceptor, grammar, forms }: LanguageData): ClassificationSubject | 'list' | 'empty' {
  if (acceptor) {
    const dfa = buildDfaWithinLimits(acceptor);
    return 'kind' in dfa || dfa.stateCount > 0 ? { dfa, inference: null, dependsOnRanking: false } : 'empty';
  }
  return grammar ? inferSubject(grammar, forms !== undefined) : 'list';
}

function inferSubject(grammar: GrammarSpec, dependsOnRanking: boolean): ClassificationSubject {
  const { acceptor: inferredAcceptor, ...inference } = inferGrammarAcceptor(grammar);
  const scope = { inference, dependsOnRanking };
  if (!inferredAcceptor) return { ...scope, dfa: { kind: 'notInferred' } };
  // A departure within the verified length refuted an earlier hypothesis. A longer one refutes this acceptor.
  const isRefuted = (inference.departure?.syllables ?? 0) > inference.verifiedLength;
  return { ...scope, dfa: isRefuted ? { kind: 'refuted' } : buildDfaWithinLimits(inferredAcceptor) };
}

const UNDECIDED_VERDICTS = Object.fromEntries(
  CLASS_KEYS.map((classKey) => [classKey, { answer: 'undecided', kind: 'noAcceptor' }]),
) as ClassVerdicts;

const decideSubject = ({ dfa }: ClassificationSubject): ClassVerdicts =>
  'kind' in dfa ? UNDECIDED_VERDICTS : decideClasses(dfa);

const describeDfa = ({ stateCount, symbols, acceptor }: MinimalDfa): PatternClassification['acceptor'] => ({
  kind: 'minimal',
  stateCount,
  alphabet: symbols,
  isFinite: countAllWords(acceptor) < Infinity,
});

export function classifyLanguage(language: LanguageData): LanguageClassification {
  const subject = findSubject(language);
  if (typeof subject === 'string') return { status: subject };
  const { dfa, ...scope } = subject;
  const verdicts = decideSubject(subject);
  return {
    ...scope,
    status: 'classified',
    summary: summarizeVerdicts(verdicts),
    verdicts,
    isDistinct: 'kind' in dfa ? 'undecided' : decideDistinctness(dfa),
    acceptor: 'kind' in dfa ? dfa : describeDfa(dfa),
  };
}

/** Returns null for a language that has no class. */
export function computeClassSummary(language: LanguageData): ClassSummary | null {
  const subject = findSubject(language);
  return typeof subject === 'string' ? null : summarizeVerdicts(decideSubject(subject));
}

export const computeGrammarClassSummary = (grammar: GrammarSpec): ClassSummary =>
  summarizeVerdicts(decideSubject(inferSubject(grammar, false)));
