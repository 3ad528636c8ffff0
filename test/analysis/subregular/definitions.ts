/** The definitions of the classes, computed naively on a minimal acceptor. */
import { expect } from 'vitest';
import { expandFamily } from '../../../src-main/analysis/subregular/witness.ts';
import { getAlphabet } from '../../../src-main/automata/acceptor.ts';
import { areAcceptorsEquivalent } from '../../../src-main/automata/equivalence.ts';
import { buildReachableAcceptor } from '../../../src-main/automata/explore.ts';
import { acceptsByBruteForce, enumerateWords } from '../../automata/brute-force.ts';

const addEdges = (word) => ['[', ...word, ']'];

/** Whether `factor`, which may have edges, occurs in the projection on `tier` of some word of the trim `acceptor`. */
export function isAttestedFactor({ size, starts, finals, transitions }, factor, tier) {
  const skipOffTier = (states) => {
    for (const state of states)
      for (const { from, symbol, to } of transitions) if (from === state && !tier.includes(symbol)) states.add(to);
    return states;
  };
  let states = skipOffTier(new Set(factor[0] === '[' ? starts : Array(size).keys()));
  for (const expectedSymbol of factor.filter((symbol) => !'[]'.includes(symbol))) {
    const matches = transitions.filter(({ from, symbol }) => states.has(from) && symbol === expectedSymbol);
    states = skipOffTier(new Set(matches.map(({ to }) => to)));
  }
  return factor.at(-1) === ']' ? finals.some((state) => states.has(state)) : states.size > 0;
}

/** Whether the language is the set of words whose k-factors on `tier` all occur in it. */
export function isTierStrictlyLocal(acceptor, k, tier = getAlphabet(acceptor)) {
  const truncate = (symbols) => symbols.slice(Math.max(0, symbols.length - k + 1));
  const closure = buildReachableAcceptor({
    starts: [truncate(['['])],
    getSuccessors: (context) =>
      getAlphabet(acceptor).flatMap((symbol) => {
        if (!tier.includes(symbol)) return [[symbol, context]];
        return isAttestedFactor(acceptor, [...context, symbol], tier) ? [[symbol, truncate([...context, symbol])]] : [];
      }),
    isFinal: (context) => isAttestedFactor(acceptor, [...context, ']'], tier),
    getKey: (context) => context.join(' '),
  });
  return areAcceptorsEquivalent(closure, acceptor);
}

export const listMinimalForbiddenFactors = (acceptor, maxLength, tier) =>
  enumerateWords(maxLength, tier)
    .flatMap((word) => [word, ['[', ...word], [...word, ']'], addEdges(word)])
    .filter(
      (factor) =>
        !isAttestedFactor(acceptor, factor, tier) &&
        [factor.slice(1), factor.slice(0, -1)].every((part) => isAttestedFactor(acceptor, part, tier)),
    );

export function isSubsequence(part, word) {
  let matchedCount = 0;
  for (const symbol of word) if (symbol === part[matchedCount]) matchedCount++;
  return matchedCount === part.length;
}

/** Accepts the words that have none of `subsequences`. */
export const buildSubsequenceAcceptor = (subsequences, alphabet) =>
  buildReachableAcceptor({
    starts: [subsequences.map(() => 0)],
    getSuccessors: (matchedCounts) =>
      alphabet
        .map((symbol) => [
          symbol,
          matchedCounts.map((count, index) => count + +(subsequences[index][count] === symbol)),
        ])
        .filter(([, counts]) => counts.every((count, index) => count < subsequences[index].length)),
    isFinal: () => true,
    getKey: (matchedCounts) => matchedCounts.join(),
  });

export const collectFactors = (word, k) =>
  new Set(addEdges(word).map((_, index, symbols) => symbols.slice(Math.max(0, index - k + 1), index + 1).join(' ')));

export function collectSubsequences(word, k) {
  const subsequences = new Map([['', 0]]);
  for (const symbol of word)
    for (const [text, length] of [...subsequences]) if (length < k) subsequences.set(`${text} ${symbol}`, length + 1);
  return new Set(subsequences.keys());
}

/** Evaluates the equations of Brzozowski & Simon, Simon and Schützenberger on the whole multiplication table. */
export function evaluateEquations(acceptor) {
  const { size, transitions } = acceptor;
  const generators = getAlphabet(acceptor).map((generator) =>
    Array.from(
      { length: size + 1 },
      (_, state) => transitions.find(({ from, symbol }) => from === state && symbol === generator)?.to ?? size,
    ),
  );
  const compose = (first, second) => first.map((state) => second[state]);
  const elementsByKey = new Map(generators.map((element) => [element.join(), element]));
  for (const element of elementsByKey.values())
    for (const product of generators.map((generator) => compose(element, generator)))
      elementsByKey.set(product.join(), product);
  const indices = new Map(elementsByKey.keys().map((key, index) => [key, index]));
  const table = Array.from(elementsByKey.values(), (x) =>
    Array.from(elementsByKey.values(), (y) => indices.get(compose(x, y).join())),
  );
  const elements = [...table.keys()];
  const omega = elements.map((x) => {
    let power = x;
    while (table[power][power] !== power) power = table[power][x];
    return power;
  });
  const holdsForPairs = (members, predicate) => members.every((x) => members.every((y) => predicate(x, y)));
  return {
    locallyTestable: [...new Set(omega)].every((e) =>
      holdsForPairs(
        [...new Set(elements.map((s) => table[table[e][s]][e]))],
        (x, y) => table[x][x] === x && table[x][y] === table[y][x],
      ),
    ),
    piecewiseTestable: holdsForPairs(elements, (x, y) => {
      const power = omega[table[x][y]];
      return table[power][x] === power && table[y][power] === power;
    }),
    starFree: elements.every((x) => table[omega[x]][x] === omega[x]),
  };
}

function checkAcceptance(acceptor, { accepted, rejected }, repeatCount) {
  const [rejectedWord, ...acceptedWords] = [rejected, ...accepted].map((family) => expandFamily(family, repeatCount));
  expect([rejectedWord, ...acceptedWords].map((word) => acceptsByBruteForce(acceptor, word))).toEqual([
    false,
    ...accepted.map(() => true),
  ]);
  return { rejectedWord, acceptedWords };
}

/** Checks, for several n, that the words are accepted and rejected, and that the class with k = n cannot separate them. */
export function checkWitness(acceptor, verdict) {
  const { kind, witness, tierSymbols = [] } = verdict;
  for (const { symbol, witness: insertion } of tierSymbols) {
    const { rejectedWord, acceptedWords } = checkAcceptance(acceptor, insertion, 1);
    const [shorter, longer] = [rejectedWord, acceptedWords[0]].sort((a, b) => a.length - b.length);
    expect(
      longer.some((other, index) => other === symbol && longer.toSpliced(index, 1).join() === shorter.join()),
    ).toBe(true);
  }
  for (const n of [0, 1, 3].map((offset) => witness.minRepeatCount + offset)) {
    const { rejectedWord, acceptedWords } = checkAcceptance(acceptor, witness, n);
    const [acceptedWord] = acceptedWords;
    const isOnTier = (symbol) => tierSymbols.some((tierSymbol) => tierSymbol.symbol === symbol);
    const isSubstitution = () =>
      collectFactors(rejectedWord, n).isSubsetOf(
        collectFactors(acceptedWord, n).union(collectFactors(acceptedWords[1], n)),
      );
    const areEqual = (collect) => collect(rejectedWord, n).symmetricDifference(collect(acceptedWord, n)).size === 0;
    const checks = {
      suffixSubstitution: isSubstitution,
      tierSubstitution: () => isSubstitution() && [rejectedWord, ...acceptedWords].flat().every(isOnTier),
      deletion: () => isSubsequence(rejectedWord, acceptedWord),
      equalFactors: () => areEqual(collectFactors),
      equalSubsequences: () => areEqual(collectSubsequences),
      counting() {
        const [shorter, longer] = [rejectedWord, acceptedWord].sort((a, b) => a.length - b.length);
        const power = Array(n * verdict.modulus)
          .fill(verdict.countedString)
          .flat();
        return shorter.some(
          (_, index) =>
            shorter.slice(index, index + power.length).join() === power.join() &&
            shorter.toSpliced(index, 0, ...verdict.countedString).join() === longer.join(),
        );
      },
    };
    expect(checks[kind](), `${kind} with n = ${n}`).toBe(true);
  }
}
