import type { Acceptor } from '../../../src-main/automata/acceptor.ts';

/** Symbols move one state up or down, and generate nearly all the order-preserving maps, none of which permutes states. */
export const buildMonotoneAcceptor = (size: number): Acceptor => ({
  size,
  starts: [0],
  finals: [size - 1],
  transitions: Array.from({ length: size - 1 }, (_, lower) =>
    Array.from({ length: size }, (_, from) => [
      { from, symbol: `up${lower}`, to: from === lower ? lower + 1 : from },
      { from, symbol: `down${lower}`, to: from === lower + 1 ? lower : from },
    ]),
  ).flat(2),
});

/** The symbol at `distance` from the end is an a. The minimal deterministic acceptor has 2^`distance` states. */
export const buildSuffixAcceptor = (distance: number): Acceptor => ({
  size: distance + 1,
  starts: [0],
  finals: [distance],
  transitions: [
    { from: 0, symbol: 'a', to: 1 },
    ...Array.from({ length: distance }, (_, from) =>
      ['a', 'b'].map((symbol) => ({ from, symbol, to: from === 0 ? 0 : from + 1 })),
    ).flat(),
  ],
});
