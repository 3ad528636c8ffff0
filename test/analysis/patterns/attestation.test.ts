import { describe, expect, it } from 'vitest';
import { computeAttestation, countAttestingLanguages } from '../../../src-main/analysis/patterns/attestation.ts';
import { restrictToCommonShapes } from '../../../src-main/studies/learnability/model/common-shapes.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { intersectAcceptors } from '../../../src-main/automata/intersect.ts';
import { formatAttestation, formatPatternMatch } from '../../../src-main/presentation/format-patterns.ts';
import { createRankedGrammar, TROCHEES, createWeightedGrammar } from '../../languages/grammars.ts';

const getAttestation = (name) => computeAttestation(resolveBuiltInLanguages(name)[0]);
const getNearestPatterns = ({ nearest }) => nearest.map(({ pattern }) => pattern);

describe('attestation', () => {
  it('finds each of the 109 patterns among those that agree with it', () => {
    const unmatchedLanguages = resolveBuiltInLanguages('heinz:all').filter(
      (language) => !getNearestPatterns(computeAttestation(language)).includes(language.name),
    );
    expect(unmatchedLanguages).toEqual([]);
  });

  it('counts the languages of every pattern that agrees on the shapes that both define', () => {
    const attestation = computeAttestation({ grammar: createRankedGrammar(TROCHEES) });
    // They differ only in whether they have monosyllables.
    expect(getNearestPatterns(attestation)).toEqual(['heinz:26', 'heinz:27']);
    expect(countAttestingLanguages(attestation)).toBe(13 + 4);
  });

  it('gives the nearest pattern of language 52, and the two words that differ', () => {
    const { attested, nearest } = getAttestation('ts:52');
    expect(attested).toBe(false);
    expect(nearest[0]).toMatchObject({ pattern: 'heinz:5', shapeCount: 62, differingShapeCount: 2 });
    expect(nearest[0].differences).toEqual([
      { shape: '[L L]', first: ['[L L1]'], second: ['[L1 L]'] },
      { shape: '[L H]', first: ['[L H1]'], second: ['[L1 H]'] },
    ]);
  });

  it('ignores secondary stress only where a pattern omits it', () => {
    expect(getNearestPatterns(getAttestation('code:12/2R'))).toEqual(expect.arrayContaining(['heinz:68', 'heinz:69']));
    expect(getNearestPatterns(getAttestation('code:12/2R;1L'))).toEqual(['heinz:68']);
  });

  it('reports a long differing word if a grammar matches a pattern only on short words', () => {
    const grammar = createWeightedGrammar({ FtBin: 99, FootNonFin: 99, MainLeft: 99, Parse: 4.5, AllFeetLeft: 1 });
    const { attested, nearest } = computeAttestation({ grammar });
    expect([attested, nearest[0].pattern, nearest[0].differingShapeCount]).toEqual([false, 'heinz:26', 0]);
    expect(nearest[0].differences[0].shape.split(' ')).toHaveLength(12);
  });

  it.each([
    [4, 224, "It rejects 224 of the pattern's 254 short shapes: [L L L L L], "],
    [8, 0, 'It rejects longer shapes, such as [H H H H H H H H H].'],
  ])(
    'does not attest an acceptor that rejects the words above %i syllables',
    (maxLength, rejectedShapeCount, sentence) => {
      const { acceptor, levels } = resolveBuiltInLanguages('code:12/2R')[0];
      const states = [...Array(maxLength + 1).keys()];
      const transitions = states
        .slice(1)
        .flatMap((to) => ['L', 'L1', 'H', 'H1'].map((symbol) => ({ from: to - 1, symbol, to })));
      const shortWords = { size: states.length, starts: [0], finals: states, transitions };
      const attestation = computeAttestation({ acceptor: intersectAcceptors(acceptor, shortWords), levels });
      expect(attestation.attested).toBe(false);
      expect(attestation.nearest[0]).toMatchObject({ differingShapeCount: 0, rejectedShapeCount });
      expect(formatAttestation(attestation)).toContain('it rejects words that the nearest pattern has');
      expect(formatPatternMatch(attestation.nearest[0])).toContain(sentence);
    },
  );

  it('handles a cycle of 10,000 states, with or without short words', () => {
    const states = [...Array(10_000).keys()];
    const transitions = states.map((from) => ({
      from,
      symbol: from === 0 ? 'L1' : 'L',
      to: (from + 1) % states.length,
    }));
    const attestCycle = (finals) =>
      computeAttestation({ acceptor: { size: states.length, starts: [0], finals, transitions }, levels: 1 });
    expect(attestCycle([0])).toEqual({ attested: false, nearest: [] });
    expect(formatPatternMatch(attestCycle(states.slice(1)).nearest[0])).toContain('such as one of 10,000 syllables.');
  });

  it("normalizes the notation of a tableau file's forms", () => {
    const tableaux = ['l1l', 'L1 L0 H0'].map((form) => ({
      input: form,
      outputs: [{ form, frequency: 1, parses: [] }],
    }));
    const tableauLanguage = { name: 'file', tableaux: { constraints: [], tableaux } };
    expect(computeAttestation(tableauLanguage).attested).toBe(true);
    expect(restrictToCommonShapes(tableauLanguage).forms.map(({ form }) => form)).toEqual(['[L1 L]', '[L1 L H]']);
  });

  it('compares a list by the most frequent form of each shape', () => {
    const forms = { '[L1 L]': 5, '[L L1]': 1, '[L1 L L]': 2, '[L1 L H]': 1 };
    const listLanguage = { forms: Object.entries(forms).map(([form, frequency]) => ({ form, frequency })) };
    expect(getNearestPatterns(computeAttestation(listLanguage))[0]).toBe('heinz:1');
  });
});
