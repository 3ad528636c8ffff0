/** Infers an acceptor from a grammar's short words, and verifies it on longer words. */
import { reverseAcceptor, type Acceptor } from '../automata/acceptor.ts';
import { buildCoverAcceptor } from '../automata/cover.ts';
import { determinizeAcceptor } from '../automata/determinize.ts';
import { findSeparatingWords } from '../automata/equivalence.ts';
import { minimizeAcceptor } from '../automata/minimize.ts';
import type { FixedLengthWordSet } from '../automata/word-sets.ts';
import { MAX_SYLLABLE_COUNT } from '../grammar/word-candidates.ts';
import { parseShape, formatForm } from '../prosody/word.ts';
import { catchInputError } from '../text/input-error.ts';
import { createFormGenerator } from './acceptor-forms.ts';
import { convertWeightLevels } from './alphabet.ts';
import { findGrammarWinners, getWeightLevelCount } from './grammar-forms.ts';
import { getGrammarWords, type GrammarWords } from './grammar-words.ts';
import type { GrammarSpec, LanguageData } from './language.ts';

/** Every word of up to this many syllables is verified, and longer words too if the inference length is close to it. */
export const MIN_VERIFIED_LENGTH = 16;
const MAX_VERIFIED_LENGTH = 20;

/** An acceptor is verified once it has predicted the words of this many lengths beyond its inference length. */
const VERIFICATION_MARGIN = 3;

const MAX_STATE_COUNT = 200;

/** The first word on which a grammar deviates from the pattern of all its shorter words. */
export interface Counterexample {
  readonly syllables: number;
  readonly parse: string;
  /** The form that the pattern predicts, if any. */
  readonly expected: string | null;
}

export interface GrammarAcceptor {
  /** The minimal acceptor, or null if no acceptor within `MAX_STATE_COUNT` states is verified. */
  readonly acceptor: Acceptor | null;
  /** The maximum length, in syllables, of the words from which the acceptor was inferred. */
  readonly inferenceLength: number;
  /**
   * The acceptor is correct on every word of up to this many syllables. If `acceptor` is null, the maximum length
   * searched.
   */
  readonly verifiedLength: number;
  readonly departure: Counterexample | null;
}

interface Hypothesis {
  /** Accepts reversed words, which is the order in which the slices store them. */
  readonly reversedAcceptor: Acceptor;
  readonly inferenceLength: number;
  verifiedLength: number;
}

const isVerified = ({ inferenceLength, verifiedLength }: Hypothesis): boolean =>
  verifiedLength >= inferenceLength + VERIFICATION_MARGIN;

/** Infers a hypothesis from the shortest words, and a new one at each length that refutes the previous hypothesis. */
function inferHypotheses(words: GrammarWords): Hypothesis[] {
  const hypotheses: Hypothesis[] = [];
  for (let length = 2; length <= MAX_VERIFIED_LENGTH; length++) {
    const [slices, lastHypothesis] = [words.computeSlicesUpTo(length), hypotheses.at(-1)];
    if (slices.length <= length) break;
    if (lastHypothesis && words.table.extractWordSet(lastHypothesis.reversedAcceptor, length) === slices[length]) {
      lastHypothesis.verifiedLength = length;
      if (length >= MIN_VERIFIED_LENGTH && isVerified(lastHypothesis)) break;
      continue;
    }
    const reversedAcceptor = catchInputError(() => buildCoverAcceptor(words.table, slices, MAX_STATE_COUNT)).value;
    if (!reversedAcceptor) break;
    hypotheses.push({ reversedAcceptor, inferenceLength: length, verifiedLength: length });
  }
  return hypotheses;
}

/**
 * Finds the first word that a hypothesis mispredicts: at the next length or, since footing may stop late in a word,
 * among long words of light syllables.
 */
function findCounterexample(
  { reversedAcceptor, verifiedLength }: Hypothesis,
  grammarSpec: GrammarSpec,
): Counterexample | null {
  const words = getGrammarWords(grammarSpec);
  const lightOnlyAcceptor = convertWeightLevels(reversedAcceptor, getWeightLevelCount(grammarSpec), 1);
  const computeLightSlices = (length: number): FixedLengthWordSet[] => [
    words.table.extractWordSet(lightOnlyAcceptor, length),
    words.computeSlice(length, 1),
  ];
  const hasMismatch = ([predicted, actual]: FixedLengthWordSet[]): boolean => predicted !== actual;

  function buildCounterexample(slices: FixedLengthWordSet[]): Counterexample {
    const [predicted, actual] = slices.map((slice) => words.buildAcceptor([slice]));
    const [onlyPredicted, onlyActual] = findSeparatingWords(predicted, actual, 1).map((differingWords) =>
      differingWords.at(0)?.join(' '),
    );
    const shape = parseShape(onlyActual ?? onlyPredicted ?? '');
    const [winner] = findGrammarWinners(grammarSpec, [shape])[0];
    const predictForms = createFormGenerator(predicted, getWeightLevelCount(grammarSpec));
    const expected = catchInputError(() => predictForms(shape)).value?.at(0);
    return { syllables: shape.length, parse: winner.parse, expected: expected ? formatForm(expected) : null };
  }

  const nextLength = verifiedLength + 1;
  const actualSlice = words.getCachedSlice(nextLength);
  if (actualSlice !== undefined) {
    const slices = [words.table.extractWordSet(reversedAcceptor, nextLength), actualSlice];
    if (hasMismatch(slices)) return buildCounterexample([computeLightSlices(nextLength)].find(hasMismatch) ?? slices);
  }
  if (![MAX_SYLLABLE_COUNT - 1, MAX_SYLLABLE_COUNT].map(computeLightSlices).some(hasMismatch)) return null;
  for (let length = nextLength; ; length++)
    if (hasMismatch(computeLightSlices(length))) return buildCounterexample(computeLightSlices(length));
}

function computeGrammarAcceptor(grammarSpec: GrammarSpec): GrammarAcceptor {
  const hypotheses = inferHypotheses(getGrammarWords(grammarSpec));
  const verifiedHypotheses = hypotheses.filter(isVerified);
  const [firstVerified, lastVerified] = [verifiedHypotheses.at(0), verifiedHypotheses.at(-1)];
  const acceptor =
    lastVerified &&
    catchInputError(() =>
      minimizeAcceptor(determinizeAcceptor(reverseAcceptor(lastVerified.reversedAcceptor), MAX_STATE_COUNT)),
    ).value;
  const { inferenceLength = 0, verifiedLength = 0 } = (acceptor ? lastVerified : hypotheses.at(-1)) ?? {};
  const counterexample = firstVerified && catchInputError(() => findCounterexample(firstVerified, grammarSpec)).value;
  return { acceptor: acceptor ?? null, inferenceLength, verifiedLength, departure: counterexample ?? null };
}

const acceptorCache = new WeakMap<GrammarSpec, GrammarAcceptor>();

export const inferGrammarAcceptor = (grammarSpec: GrammarSpec): GrammarAcceptor =>
  acceptorCache.getOrInsertComputed(grammarSpec, computeGrammarAcceptor);

export const getGrammarAutomaton = ({ grammar }: LanguageData): GrammarAcceptor | null =>
  grammar ? inferGrammarAcceptor(grammar) : null;

/** Records `automaton`, the result of `getGrammarAutomaton(language)` in another thread, if there is one. */
export function cacheGrammarAcceptor({ grammar }: LanguageData, automaton: GrammarAcceptor | null | undefined): void {
  if (grammar && automaton) acceptorCache.getOrInsert(grammar, automaton);
}

export const formatAcceptorVerification = ({ acceptor, inferenceLength, verifiedLength }: GrammarAcceptor): string =>
  acceptor
    ? `Inferred from the grammar's words of up to ${inferenceLength} syllables, and verified on all of up to ${verifiedLength}.`
    : `No small acceptor fits the grammar: none foresaw longer words, up to ${verifiedLength} syllables.`;
