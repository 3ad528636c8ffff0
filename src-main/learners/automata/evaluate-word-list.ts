/**
 * A word list has no infinite target language. An acceptor is therefore correct if, for each shape in the list, it
 * accepts exactly the listed forms. The accepted forms of a shape are counted, and enumerated only if there are too
 * many.
 */
import { getAlphabet, groupTransitionsBy, type Acceptor, type Word } from '../../automata/acceptor.ts';
import { intersectAcceptors } from '../../automata/intersect.ts';
import { buildTree, mapSymbols, type ListedSample } from '../../automata/listed-sample.ts';
import { createPathCounter, type InputSymbolMapper } from '../../automata/path-counts.ts';
import { NO_INDEX, ROOT_NODE, type AffixTree } from '../../automata/tree.ts';
import { MAX_COUNTEREXAMPLE_COUNT, type AcceptorEvaluation } from './outcome.ts';

/**
 * Returns, for each node of the prefix tree `tree`, the state that its prefix reaches in the deterministic
 * `learnedAcceptor`, or NONE.
 */
function mapNodesToStates(tree: AffixTree, learnedAcceptor: Acceptor): Int32Array {
  const indexBySymbol = new Map(tree.alphabet.map((symbol, index) => [symbol, index]));
  const targetsByState = groupTransitionsBy('from', learnedAcceptor).map(
    (transitions) => new Map(transitions.map(({ symbol, to }) => [indexBySymbol.get(symbol), to])),
  );
  const states = new Int32Array(tree.size).fill(NO_INDEX);
  states[ROOT_NODE] = learnedAcceptor.starts.at(0) ?? NO_INDEX;
  for (let node = 0; node < tree.size; node++) {
    if (states[node] === NO_INDEX) continue;
    for (let child = tree.firstChild[node]; child !== NO_INDEX; child = tree.nextSibling[child]) {
      states[child] = targetsByState[states[node]].get(tree.symbols[child]) ?? NO_INDEX;
    }
  }
  return states;
}

/** Yields the accepted words that have the shape of `referenceWord`, in alphabetical order. */
function* generateSameShapeForms(
  referenceWord: Word,
  learnedAcceptor: Acceptor,
  alphabet: readonly string[],
  getInputSymbol: InputSymbolMapper,
): Generator<Word> {
  const transitions = referenceWord.flatMap((referenceSymbol, from) =>
    alphabet
      .filter((symbol) => getInputSymbol(symbol) === getInputSymbol(referenceSymbol))
      .map((symbol) => ({ from, symbol, to: from + 1 })),
  );
  const forms = intersectAcceptors(
    { size: referenceWord.length + 1, starts: [0], finals: [referenceWord.length], transitions },
    learnedAcceptor,
  );
  const outgoingTransitions = groupTransitionsBy('from', forms);
  const stack = forms.starts.map((state): { state: number; word: Word } => ({ state, word: [] }));
  for (let prefix = stack.pop(); prefix; prefix = stack.pop()) {
    if (prefix.word.length === referenceWord.length) yield prefix.word;
    for (const { symbol, to } of outgoingTransitions[prefix.state].toReversed())
      stack.push({ state: to, word: [...prefix.word, symbol] });
  }
}

/**
 * Evaluates a deterministic acceptor on the shapes of `sample`. Counterexamples are ordered by length, then by their
 * order in the list. Without `getInputSymbol`, all words of one length have one shape.
 */
export function evaluateOnWordList(
  learnedAcceptor: Acceptor,
  sample: ListedSample,
  getInputSymbol: InputSymbolMapper = () => '',
): AcceptorEvaluation {
  const { words, packedWords } = sample;
  const tree = sample.getPrefixTree();
  const states = mapNodesToStates(tree, learnedAcceptor);
  const finals = new Set(learnedAcceptor.finals);
  const inputs = mapSymbols(packedWords, getInputSymbol);
  const shapeNodeByWord = buildTree(inputs, 'forward').wordEnds;

  const distinctIndices = [...new Map(words.map((_, index) => [tree.wordEnds[index], index])).values()];
  distinctIndices.sort((first, second) => words[first].length - words[second].length);
  const isAccepted = (index: number): boolean => finals.has(states[tree.wordEnds[index]]);

  const countForms = createPathCounter(learnedAcceptor, inputs.alphabet, getInputSymbol);
  const overgeneralised: Word[] = [];
  const wordIndicesByShape = Map.groupBy(distinctIndices, (index) => shapeNodeByWord[index]);
  let unlistedFormCount = 0;
  for (const wordIndices of wordIndicesByShape.values()) {
    const shape = inputs.symbols.subarray(inputs.offsets[wordIndices[0]], inputs.offsets[wordIndices[0] + 1]);
    const excessCount = countForms(shape) - wordIndices.filter(isAccepted).length;
    unlistedFormCount += excessCount;
    if (excessCount === 0 || overgeneralised.length === MAX_COUNTEREXAMPLE_COUNT) continue;
    const sampleWordKeys = new Set(wordIndices.map((index) => JSON.stringify(words[index])));
    const unlistedForms = generateSameShapeForms(
      words[wordIndices[0]],
      learnedAcceptor,
      getAlphabet(learnedAcceptor),
      getInputSymbol,
    ).filter((form) => !sampleWordKeys.has(JSON.stringify(form)));
    overgeneralised.push(...unlistedForms.take(MAX_COUNTEREXAMPLE_COUNT - overgeneralised.length));
  }
  const rejectedIndices = distinctIndices.filter((index) => !isAccepted(index));
  return {
    overgeneralised,
    undergeneralised: rejectedIndices.slice(0, MAX_COUNTEREXAMPLE_COUNT).map((index) => words[index]),
    wrongWordCount: Math.min(unlistedFormCount + rejectedIndices.length, Number.MAX_SAFE_INTEGER),
    listedShapeCount: wordIndicesByShape.size,
  };
}
