import { describe, expect, it } from 'vitest';
import { createFormGenerator } from '../../src-main/languages/acceptor-forms.ts';
import { parseShape, formatForm } from '../../src-main/prosody/word.ts';

const createAcceptor = (finals, ...transitionTuples) => ({
  size: 4,
  starts: [0],
  finals,
  transitions: transitionTuples.map(([from, symbol, to]) => ({ from, symbol, to })),
});

const listShapeForms = (acceptor, weightLevelCount, shape) =>
  createFormGenerator(acceptor, weightLevelCount)(parseShape(shape)).map(formatForm);

describe('the forms that an acceptor generates for a shape', () => {
  const heavyInitial = createAcceptor([1], [0, 'H1', 1], [1, 'L', 1], [1, 'H2', 1]);

  it('matches a heavier syllable as the heaviest weight of the pattern, and preserves its weight', () => {
    expect(listShapeForms(heavyInitial, 2, 'SLU')).toEqual(['[S1 L U2]']);
    expect(listShapeForms(createAcceptor([1], [0, 'L1', 1], [1, 'L', 1]), 1, 'HLH')).toEqual(['[H1 L H]']);
  });

  it('returns no forms for a prohibited shape', () => {
    expect(listShapeForms(heavyInitial, 2, 'LH')).toEqual([]);
    expect(listShapeForms({ size: 0, starts: [], finals: [], transitions: [] }, 1, 'L')).toEqual([]);
  });

  it('lists each variant once, even if several paths accept it', () => {
    const ambiguous = createAcceptor([3], [0, 'L1', 1], [0, 'L1', 2], [1, 'L', 3], [2, 'L', 3], [2, 'L2', 3]);
    expect(listShapeForms(ambiguous, 1, 'LL')).toEqual(['[L1 L]', '[L1 L2]']);
  });

  it('throws if a shape has more than 100,000 forms', () => {
    const unrestricted = createAcceptor([0], [0, 'L', 0], [0, 'L2', 0]);
    expect(() => listShapeForms(unrestricted, 1, 'L'.repeat(30))).toThrow(/more than 100,000 forms/);
  });
});
