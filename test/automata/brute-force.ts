import * as fc from 'fast-check';

export const SYMBOLS = ['a', 'b', 'c'];

/** Generates small acceptors, including nondeterministic ones and those with useless states or no start state. */
export const acceptorArbitrary = fc.integer({ min: 1, max: 4 }).chain((size) => {
  const stateArbitrary = fc.nat(size - 1);
  return fc.record(
    {
      size: fc.constant(size),
      starts: fc.oneof({ weight: 9, arbitrary: fc.uniqueArray(stateArbitrary, { minLength: 1 }) }, fc.constant([])),
      finals: fc.uniqueArray(stateArbitrary, { minLength: 1 }),
      transitions: fc.array(
        fc.record({ from: stateArbitrary, symbol: fc.constantFrom(...SYMBOLS), to: stateArbitrary }),
        {
          minLength: size,
          maxLength: 9,
        },
      ),
    },
    { noNullPrototype: true },
  );
});

export const wordListArbitrary = fc.array(fc.array(fc.constantFrom(...SYMBOLS), { maxLength: 6 }), { minLength: 1 });

/** Lists all words over `symbols` up to `maxLength`, by length and then alphabetically. */
export function enumerateWords(maxLength, symbols = SYMBOLS) {
  const words = [[]];
  for (const word of words) if (word.length < maxLength) words.push(...symbols.map((symbol) => [...word, symbol]));
  return words;
}

const hasPath = (acceptor, state, word) =>
  word.length === 0
    ? acceptor.finals.includes(state)
    : acceptor.transitions.some(
        ({ from, symbol, to }) => from === state && symbol === word[0] && hasPath(acceptor, to, word.slice(1)),
      );

export const acceptsByBruteForce = (acceptor, word) => acceptor.starts.some((start) => hasPath(acceptor, start, word));
export const listWordsByBruteForce = (acceptor, maxLength = 4) =>
  enumerateWords(maxLength).filter((word) => acceptsByBruteForce(acceptor, word));

/** Builds an acceptor with start state 0 from `transitionsText`, such as '0 a 1, 1 b 0'. */
export function parseAcceptorSpec(transitionsText, finals) {
  const transitions = transitionsText.split(', ').map((transitionText) => {
    const [from, symbol, to] = transitionText.split(' ');
    return { from: Number(from), symbol, to: Number(to) };
  });
  const size = 1 + Math.max(...transitions.flatMap(({ from, to }) => [from, to]));
  return { size, starts: [0], finals, transitions };
}
