/** Evaluates a learned acceptor against a target language or a word list. */
import type { Acceptor } from '../../automata/acceptor.ts';
import { subtractAcceptors } from '../../automata/equivalence.ts';
import { createListedSample, type ListedSample } from '../../automata/listed-sample.ts';
import { minimizeAcceptor } from '../../automata/minimize.ts';
import { createInputLookup } from '../../automata/path-counts.ts';
import { countAllWords, listShortestWords } from '../../automata/words.ts';
import type { AutomatonSample } from '../../languages/sample.ts';
import { evaluateOnWordList } from './evaluate-word-list.ts';
import { MAX_COUNTEREXAMPLE_COUNT, type AcceptorEvaluation } from './outcome.ts';

/** Evaluates `learnedAcceptor` on words of every length. */
export function evaluateOnLanguage(learnedAcceptor: Acceptor, target: Acceptor): AcceptorEvaluation {
  const falsePositives = subtractAcceptors(learnedAcceptor, target);
  const falseNegatives = subtractAcceptors(target, learnedAcceptor);
  const wrongWordCount = countAllWords(falsePositives) + countAllWords(falseNegatives);
  return {
    overgeneralised: listShortestWords(falsePositives, MAX_COUNTEREXAMPLE_COUNT),
    undergeneralised: listShortestWords(falseNegatives, MAX_COUNTEREXAMPLE_COUNT),
    wrongWordCount: wrongWordCount === Infinity ? 'infinite' : Math.min(wrongWordCount, Number.MAX_SAFE_INTEGER),
  };
}

/** Evaluates `learnedAcceptor` on the words of `target`. `listedSample` saves rebuilding the trees of a word list. */
export const evaluateOnSample = (
  learnedAcceptor: Acceptor,
  target: AutomatonSample,
  listedSample?: ListedSample,
): AcceptorEvaluation =>
  target.kind === 'acceptor'
    ? evaluateOnLanguage(learnedAcceptor, minimizeAcceptor(target.acceptor))
    : evaluateOnWordList(
        learnedAcceptor,
        listedSample ?? createListedSample(target.words),
        target.inputBySymbol && createInputLookup(target.inputBySymbol),
      );
