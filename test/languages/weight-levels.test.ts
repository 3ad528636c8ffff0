import { describe, expect, it } from 'vitest';
import { findSeparatingForms, traceWord } from '../../src-main/languages/weight-levels.ts';

const buildInitialStressAcceptor = (letters) => ({
  size: 2,
  starts: [0],
  finals: [1],
  transitions: letters.flatMap((letter) => [
    { from: 0, symbol: `${letter}1`, to: 1 },
    { from: 1, symbol: letter, to: 1 },
  ]),
});

describe('an acceptor that ignores weight', () => {
  const acceptor = buildInitialStressAcceptor(['L']);

  it('reads heavy syllables as light ones, and still checks their stress', () => {
    expect(traceWord(acceptor, ['H1', 'L'])).toEqual({ accepted: true, states: [0, 1, 1], symbols: ['L1', 'L'] });
    expect(traceWord(acceptor, ['L', 'H1']).accepted).toBe(false);
  });

  it('equals the same pattern over two weights', () => {
    const twoLevelAcceptor = buildInitialStressAcceptor(['L', 'H']);
    expect(findSeparatingForms(acceptor, twoLevelAcceptor)).toEqual([[], []]);
    expect(findSeparatingForms(twoLevelAcceptor, acceptor)).toEqual([[], []]);
  });
});

it('does not change the symbols for an acceptor whose alphabet is not syllables', () => {
  expect(traceWord(buildInitialStressAcceptor(['L', 'x']), ['H1'])).toMatchObject({ accepted: false, symbols: ['H1'] });
});
