/** Runs an automaton learner: selects the sample, infers an acceptor, and evaluates it. */
import type { Acceptor } from '../../automata/acceptor.ts';
import { createCompleteSampleFactory } from '../../automata/complete-sample.ts';
import { createListedSample } from '../../automata/listed-sample.ts';
import { minimizeAcceptor, areMinimalAcceptorsEqual } from '../../automata/minimize.ts';
import type { FiniteSample } from '../../automata/tree.ts';
import type { AutomatonSample, WordSample } from '../../languages/sample.ts';
import { InputError } from '../../text/input-error.ts';
import { formatCount } from '../../text/format-text.ts';
import {
  buildHypothesisAcceptor,
  inferHypothesis,
  listReportedMerges,
  type AutomatonHypothesis,
  type InferenceMethod,
} from './inference.ts';
import { evaluateOnLanguage, evaluateOnSample } from './evaluate.ts';
import { summarizeMerge } from './merge-classes.ts';
import type { AcceptorEvaluation, AcceptorOutcome } from './outcome.ts';
import { summarizeGrammar } from './summarize-grammar.ts';
import { selectTrainingWords, summarizeThreshold, type FrequencyThreshold } from './threshold.ts';

interface InferenceResult {
  readonly sample: FiniteSample;
  readonly sampleLength: number;
  readonly hypothesis: AutomatonHypothesis;
  readonly acceptor: Acceptor;
}

function inferAcceptor(method: InferenceMethod, sample: FiniteSample, sampleLength: number): InferenceResult {
  const hypothesis = inferHypothesis(method, sample);
  return { sample, sampleLength, hypothesis, acceptor: buildHypothesisAcceptor(hypothesis) };
}

function buildAcceptorOutcome(
  method: InferenceMethod,
  result: InferenceResult,
  judgedOn: AcceptorOutcome['judgedOn'],
  evaluation: AcceptorEvaluation,
): AcceptorOutcome {
  const { grammars, primaryStress } = result.hypothesis;
  const misclassifiedWords = [...evaluation.overgeneralised, ...evaluation.undergeneralised];
  const witness = misclassifiedWords.sort((first, second) => first.length - second.length).at(0) ?? null;
  return {
    kind: 'acceptor',
    method,
    success: witness === null,
    judgedOn,
    acceptor: result.acceptor,
    sampleSyllables: witness === null ? result.sampleLength : null,
    shownSyllables: result.sampleLength,
    witness,
    ...evaluation,
    merges: listReportedMerges(method, result.sample, result.hypothesis).map(summarizeMerge),
    ...(grammars && { grammars: grammars.map(summarizeGrammar) }),
    ...(primaryStress && { requiresPrimaryStress: true }),
  };
}

/**
 * Learns from the complete samples of increasing word length, from `minLength` to `maxLength`, until one yields
 * `language`.
 */
export function learnFromAcceptor(
  method: InferenceMethod,
  language: Acceptor,
  minLength: number,
  maxLength: number,
): AcceptorOutcome {
  const target = minimizeAcceptor(language);
  if (target.size === 0) throw new InputError('The acceptor accepts no words, so the sample is empty.');
  const buildSample = createCompleteSampleFactory(target);
  for (let sampleLength = minLength; ; sampleLength++) {
    const result = inferAcceptor(method, buildSample(sampleLength), sampleLength);
    if (areMinimalAcceptorsEqual(result.acceptor, target)) {
      return buildAcceptorOutcome(method, result, 'language', {
        overgeneralised: [],
        undergeneralised: [],
        wrongWordCount: 0,
      });
    }
    if (sampleLength >= maxLength) {
      return buildAcceptorOutcome(method, result, 'language', evaluateOnLanguage(result.acceptor, target));
    }
  }
}

function getCriterion(target: AutomatonSample): AcceptorOutcome['judgedOn'] {
  if (target.kind === 'acceptor') return 'language';
  return target.inputBySymbol ? 'shapes' : 'lengths';
}

/**
 * Learns from the words of `sample` that have at most `maxLength` syllables and pass `threshold`. A drawn sample is
 * evaluated on its `target`, and a list on all its words. Without `inputBySymbol`, all words of one length are treated
 * as forms of one shape.
 */
export function learnFromWords(
  method: InferenceMethod,
  sample: WordSample,
  maxLength = Infinity,
  threshold?: FrequencyThreshold,
): AcceptorOutcome {
  const { words, target = sample } = sample;
  if (words.length === 0) throw new InputError('The list has no words, so the sample is empty.');
  const heardWords = words.filter(({ length }) => length <= maxLength);
  // A drawn sample may lack short words by chance, which is a failure to learn and not an invalid setting.
  if (heardWords.length === 0 && target === sample)
    throw new InputError(
      `The list has no word of at most ${formatCount(maxLength, 'syllable')}. Increase the maximum sample length.`,
    );
  const trainingWords = selectTrainingWords(sample, maxLength, threshold);
  const trainingSample = createListedSample(trainingWords.retained);
  const sampleLength = heardWords.reduce((maxSoFar, { length }) => Math.max(maxSoFar, length), 0);
  const result = inferAcceptor(method, trainingSample, sampleLength);
  const isTrainedOnTarget = target === sample && trainingWords.retained.length === words.length;
  const evaluation = evaluateOnSample(result.acceptor, target, isTrainedOnTarget ? trainingSample : undefined);
  return {
    ...buildAcceptorOutcome(method, result, getCriterion(target), evaluation),
    ...(threshold && { threshold: summarizeThreshold(threshold, trainingWords) }),
  };
}
