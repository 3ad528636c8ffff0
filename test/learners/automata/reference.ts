/** The learners by their definitions, on explicit sets of strings. A word edge is `<` or `>`. */
import { acceptsByBruteForce } from '../../automata/brute-force.ts';

/** Lists the factors of `word` with its edges, of up to `width` symbols. */
export function listFactors(word, width) {
  const symbols = ['<', ...word, '>'];
  return symbols.flatMap((_, start) =>
    Array.from({ length: width }, (__, index) => symbols.slice(start, start + index + 1).join(' ')),
  );
}

/** Lists the subsequences of `word` of up to `width` symbols, including the empty one. */
export function listSubsequences(word, width) {
  const subsequences = [[]];
  for (const symbol of word)
    subsequences.push(...subsequences.filter(({ length }) => length < width).map((prefix) => [...prefix, symbol]));
  return subsequences.map((symbols) => symbols.join(' '));
}

function createExtensionTest(words, extendWord) {
  const grammar = new Set(words.flatMap(extendWord));
  return (word) => extendWord(word).every((substring) => grammar.has(substring));
}

/** Returns the symbols of `words` that cannot be freely inserted into, and deleted from, their factors. */
export function inferReferenceTier(words, width) {
  const keys = new Set(words.flatMap((word) => listFactors(word, width + 1)));
  const factors = [...keys].map((key) => key.split(' '));
  const isAttested = (factor) => factor.length === 0 || keys.has(factor.join(' '));
  const isInsertable = (symbol, factor) =>
    factor.length >= width ||
    [...factor.keys(), factor.length].every(
      (index) => factor[index] === '<' || factor[index - 1] === '>' || isAttested(factor.toSpliced(index, 0, symbol)),
    );
  const isDeletable = (symbol, factor) =>
    factor.every((member, index) => member !== symbol || isAttested(factor.toSpliced(index, 1)));
  return [...new Set(words.flat())]
    .filter((symbol) => !factors.every((factor) => isInsertable(symbol, factor) && isDeletable(symbol, factor)))
    .sort();
}

/** Builds the prefix tree of `words`, with each prefix replaced by its neighborhood. */
function createForwardTest(words) {
  const getNeighborhood = (prefix) => {
    const extensions = words.filter((word) => prefix.every((symbol, index) => word[index] === symbol));
    return JSON.stringify([prefix.at(-1), [...new Set(extensions.map((word) => word[prefix.length] ?? '>'))].sort()]);
  };
  const acceptor = {
    starts: [getNeighborhood([])],
    finals: words.map(getNeighborhood),
    transitions: [
      ...new Set(
        words.flatMap((word) =>
          word.map((symbol, index) =>
            JSON.stringify({
              from: getNeighborhood(word.slice(0, index)),
              symbol,
              to: getNeighborhood(word.slice(0, index + 1)),
            }),
          ),
        ),
      ),
    ].map((text) => JSON.parse(text)),
  };
  return (word) => acceptsByBruteForce(acceptor, word);
}

const hasPrimaryStress = (word) => word.some((symbol) => /^[LHSTU]1$/.test(symbol));

/** Returns a function that tests whether `method`, trained on `words`, accepts a word. */
export function createReferenceLearner(method, words) {
  const { name, order, subsequenceLength } = method;
  const createTest = (partName) => createReferenceLearner({ ...method, name: partName }, words);
  const combineTests =
    (...tests) =>
    (word) =>
      tests.every((test) => test(word));
  switch (name) {
    case 'forward':
      return createForwardTest(words);
    case 'backward': {
      const acceptsReversed = createForwardTest(words.map((word) => word.toReversed()));
      return (word) => acceptsReversed(word.toReversed());
    }
    case 'forward-backward':
      return combineTests(createTest('forward'), createTest('backward'));
    case 'ngram':
      return createExtensionTest(words, (word) => listFactors(word, order));
    case 'strictly-piecewise':
      return createExtensionTest(words, (word) => listSubsequences(word, subsequenceLength));
    case 'tier-strictly-local': {
      const tier = method.tier ?? inferReferenceTier(words, order);
      const projectWord = (word) => word.filter((symbol) => tier.includes(symbol));
      return combineTests(
        createExtensionTest(words, (word) => word),
        createExtensionTest(words, (word) => listFactors(projectWord(word), order)),
      );
    }
    case 'local-piecewise':
      return combineTests(
        createTest('ngram'),
        createTest('strictly-piecewise'),
        words.every(hasPrimaryStress) ? hasPrimaryStress : () => true,
      );
    case 'neighborhood-local-piecewise':
      return combineTests(createTest('forward-backward'), createTest('local-piecewise'));
  }
}
