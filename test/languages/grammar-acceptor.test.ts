import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { areAcceptorsEquivalent } from '../../src-main/automata/equivalence.ts';
import { listWords } from '../../src-main/automata/words.ts';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { convertWeightLevels, removeMonosyllables } from '../../src-main/languages/alphabet.ts';
import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';
import { listFormsUpToLength } from '../../src-main/languages/conversions.ts';
import { inferGrammarAcceptor } from '../../src-main/languages/grammar-acceptor.ts';
import { getGrammarWords } from '../../src-main/languages/grammar-words.ts';
import { buildAutomatonSample, formatAcceptorWord } from '../../src-main/languages/sample.ts';
import { describePublished, readPublishedAcceptor } from '../support/requirements.ts';
import { createRankedGrammar, TROCHEES, createWeightedGrammar } from './grammars.ts';

const listAcceptedForms = (acceptor, maxLength) => listWords(acceptor, maxLength).map(formatAcceptorWord).sort();
const listOptimalForms = (grammar, maxLength) =>
  listFormsUpToLength({ grammar }, maxLength)
    .map(({ form }) => form)
    .sort();

const grammarArbitrary = fc.constantFrom('ts', 'world', 'gordon').chain((name) => {
  const constraints = getConstraintSet(name);
  const names = constraints.constraints.map((constraint) => constraint.name);
  const lengthOptions = { minLength: names.length, maxLength: names.length };
  const values = fc.oneof(
    fc.record({ ranking: fc.shuffledSubarray(names, lengthOptions) }),
    // Multiples of 0.1 produce ties that are detected only with a floating-point tolerance.
    fc.record({
      weights: fc.array(
        fc.integer({ min: -2, max: 8 }).map((tenths) => tenths * 0.1),
        lengthOptions,
      ),
    }),
    fc.record({
      weights: fc.array(
        fc.nat(1e6).map((weight) => weight / 997),
        lengthOptions,
      ),
    }),
  );
  const wordOptions = fc.record({ levels: fc.constantFrom(2, 3), monosyllables: fc.boolean() });
  return fc.tuple(values, wordOptions).map((parts) => Object.assign({ constraints }, ...parts));
});

describe("a grammar's words", () => {
  it('equal the winners of the standard evaluator, including ties', async () =>
    await fc.assert(
      fc.property(grammarArbitrary, (grammar) => {
        const [words, maxLength] = [getGrammarWords(grammar), grammar.levels === 2 ? 6 : 4];
        expect(listAcceptedForms(words.buildAcceptor(words.computeSlicesUpTo(maxLength)), maxLength)).toEqual(
          listOptimalForms(grammar, maxLength),
        );
      }),
      { numRuns: 60 },
    ));
});

describe("a grammar's automaton", () => {
  const pintupi = inferGrammarAcceptor(createRankedGrammar(TROCHEES));
  const restrictToCommonWords = (acceptor) => removeMonosyllables(convertWeightLevels(acceptor, 1, 2));

  it('is that of the stress code for Pintupi, from a ranking', () => {
    expect(pintupi).toMatchObject({ verifiedLength: 16, departure: null });
    expect(
      areAcceptorsEquivalent(
        pintupi.acceptor,
        restrictToCommonWords(resolveBuiltInLanguages('heinz:pintupi')[0].acceptor),
      ),
    ).toBe(true);
  });

  describePublished('and Heinz', () =>
    it('has the same acceptor for Pintupi, on words of two syllables or more', () => {
      const patternNumber = resolveBuiltInLanguages('heinz:pintupi')[0].name.split(':')[1];
      expect(
        areAcceptorsEquivalent(pintupi.acceptor, restrictToCommonWords(readPublishedAcceptor(patternNumber))),
      ).toBe(true);
    }),
  );

  it.each(['ts:1', 'ts:52', 'ts:79', 'ts:119'])(
    'of %s has the winners of longer words than it was built from',
    (name) => {
      const [{ grammar }] = resolveBuiltInLanguages(name);
      const { acceptor, inferenceLength } = inferGrammarAcceptor(grammar);
      expect(inferenceLength).toBeLessThan(10);
      expect(listAcceptedForms(acceptor, 10)).toEqual(listOptimalForms(grammar, 10));
    },
  );

  // A foot removes two violations of Parse, and adds one violation of AllFeetLeft for each preceding syllable.
  it.each([
    [4.5, 12],
    [10.5, 24],
  ])(
    'reports the word in which footing stops, when Parse has %d times the weight of AllFeetLeft',
    (Parse, syllables) => {
      const { departure: counterexample } = inferGrammarAcceptor(
        createWeightedGrammar({ FtBin: 99, FootNonFin: 99, MainLeft: 99, Parse, AllFeetLeft: 1 }),
      );
      const formatFeet = (footCount) => ['(L1 L)', ...Array(footCount - 1).fill('(L2 L)')].join(' ');
      expect(counterexample).toEqual({
        syllables,
        parse: `[${formatFeet(syllables / 2 - 1)} L L]`,
        expected: `[${formatFeet(syllables / 2).replace(/[()]/g, '')}]`,
      });
    },
  );

  it('does not exist where the footing depends on a count of heavy syllables', () => {
    const [language] = resolveBuiltInLanguages('ts:8');
    expect(inferGrammarAcceptor(language.grammar)).toMatchObject({ acceptor: null, verifiedLength: 20 });
    expect(() => buildAutomatonSample(language)).toThrow('No small acceptor fits');
    expect(buildAutomatonSample(language, 'standard').words).toHaveLength(62);
  });
});
