import * as fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { matchesClassFilter, parseClassFilter } from '../../../src-main/analysis/subregular/class-filter.ts';
import { CLASS_MEASURES } from '../../../src-main/analysis/subregular/class-measures.ts';
import { CLASS_KEYS } from '../../../src-main/analysis/subregular/classes.ts';
import { classifyLanguage } from '../../../src-main/analysis/subregular/classify-language.ts';
import { MAX_LISTED_COUNT } from '../../../src-main/analysis/subregular/forbidden.ts';
import { decideLocallyTestable } from '../../../src-main/analysis/subregular/locally-testable.ts';
import { buildMinimalDfa } from '../../../src-main/analysis/subregular/minimal-dfa.ts';
import { buildSemigroup } from '../../../src-main/analysis/subregular/semigroup.ts';
import { decideStarFree } from '../../../src-main/analysis/subregular/star-free.ts';
import { StepBudget } from '../../../src-main/analysis/subregular/step-budget.ts';
import { getAlphabet } from '../../../src-main/automata/acceptor.ts';
import { areAcceptorsEquivalent } from '../../../src-main/automata/equivalence.ts';
import { minimizeAcceptor } from '../../../src-main/automata/minimize.ts';
import { readAtt } from '../../../src-main/formats/att.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildClassificationBlocks } from '../../../src-main/presentation/format-classes.ts';
import { writeTerminalText } from '../../../src-main/presentation/terminal.ts';
import { acceptsByBruteForce, enumerateWords, parseAcceptorSpec } from '../../automata/brute-force.ts';
import { createWeightedGrammar } from '../../languages/grammars.ts';
import { LEFTMOST_HEAVY, PINTUPI } from '../../learners/automata/patterns.ts';
import {
  describePublished,
  getPublishedPath,
  readPublishedAcceptor,
  readPublishedFile,
  readPublishedTable,
} from '../../support/requirements.ts';
import {
  buildSubsequenceAcceptor,
  checkWitness,
  collectSubsequences,
  evaluateEquations,
  isTierStrictlyLocal,
  listMinimalForbiddenFactors,
} from './definitions.ts';
import { buildMonotoneAcceptor, buildSuffixAcceptor } from './large-acceptors.ts';

const explainLanguage = (language) => writeTerminalText(buildClassificationBlocks('', classifyLanguage(language)));

function checkAllWitnesses(acceptor, { verdicts }) {
  for (const verdict of Object.values(verdicts)) if (verdict.answer === 'no') checkWitness(acceptor, verdict);
}

/** Uniform tables are rarely piecewise, so some have no transition to an earlier state, and some have only final states. */
const tableArbitrary = fc
  .record({
    size: fc.integer({ min: 2, max: 4 }),
    symbols: fc.constantFrom(['a', 'b'], ['a', 'b', 'c']),
    isOrdered: fc.boolean(),
    finalMask: fc.oneof(fc.constant(15), fc.integer({ min: 1, max: 15 }), fc.integer({ min: 1, max: 15 })),
    choices: fc.array(fc.nat(59), { minLength: 12, maxLength: 12 }),
  })
  .map(({ size, symbols, isOrdered, finalMask, choices }) => {
    const states = [...Array(size).keys()];
    const transitions = states.flatMap((from) =>
      symbols.map((symbol, index) => {
        const minTarget = isOrdered ? from : 0;
        return { from, symbol, to: minTarget + (choices[3 * from + index] % (size + 1 - minTarget)) };
      }),
    );
    return minimizeAcceptor({
      size: size + 1,
      starts: [0],
      finals: states.filter((state) => finalMask & (1 << state)),
      transitions,
    });
  });

describe('the deciders, on random acceptors', async () => {
  const cases = (await fc.sample(tableArbitrary, { seed: 19, numRuns: 500, unbiased: true }))
    .filter(({ size }) => size > 0)
    .map((acceptor) => ({ ...classifyLanguage({ acceptor }), acceptor }));
  const listMembers = (classKey) => cases.filter(({ verdicts }) => verdicts[classKey].answer === 'yes');

  it.each(CLASS_KEYS)('gives a true witness for each language that is not %s', (classKey) => {
    const nonMembers = cases.filter(({ verdicts }) => verdicts[classKey].answer !== 'yes');
    expect(Math.min(nonMembers.length, listMembers(classKey).length)).toBeGreaterThan(30);
    for (const { acceptor, verdicts } of nonMembers) checkWitness(acceptor, verdicts[classKey]);
  });

  it.each(['strictlyLocal', 'tierStrictlyLocal'])('finds the least k and the forbidden factors of %s', (classKey) => {
    for (const { acceptor, verdicts } of listMembers(classKey)) {
      const alphabet = getAlphabet(acceptor);
      const { k, tier = alphabet, forbidden } = verdicts[classKey];
      expect(isTierStrictlyLocal(acceptor, k, tier)).toBe(true);
      const allTiers = alphabet.reduce(
        (tiers, symbol) => [...tiers, ...tiers.map((other) => [...other, symbol])],
        [[]],
      );
      for (const otherTier of classKey === 'strictlyLocal' ? [alphabet] : allTiers) {
        if (k > 1) expect(isTierStrictlyLocal(acceptor, k - 1, otherTier)).toBe(false);
        if (otherTier.length < tier.length) expect(isTierStrictlyLocal(acceptor, k, otherTier)).toBe(false);
      }
      const factors = forbidden.items.map(
        ({ symbols, isInitial, isFinal }) => `${isInitial ? '[' : ''}${symbols.join('')}${isFinal ? ']' : ''}`,
      );
      expect(factors.sort()).toEqual(
        listMinimalForbiddenFactors(acceptor, k, tier)
          .map((factor) => factor.join(''))
          .sort(),
      );
      expect(forbidden.count).toBe(factors.length);
    }
  });

  it('finds the least k and the forbidden subsequences of strictlyPiecewise', () => {
    for (const { acceptor, verdicts } of listMembers('strictlyPiecewise')) {
      const { k, forbidden } = verdicts.strictlyPiecewise;
      expect(areAcceptorsEquivalent(buildSubsequenceAcceptor(forbidden.items, getAlphabet(acceptor)), acceptor)).toBe(
        true,
      );
      for (const word of forbidden.items)
        expect(word.every((_, index) => acceptsByBruteForce(acceptor, word.toSpliced(index, 1)))).toBe(true);
      expect(k).toBe(Math.max(1, ...forbidden.items.map(({ length }) => length)));
    }
  });

  it('gives a k for which the subsequences of a word determine its acceptance', () => {
    for (const { acceptor, verdicts } of listMembers('piecewiseTestable')
      .filter(({ acceptor }) => acceptor.size > 2)
      .slice(0, 40)) {
      const alphabet = getAlphabet(acceptor);
      const groups = Map.groupBy(enumerateWords(alphabet.length > 2 ? 5 : 8, alphabet), (word) =>
        [...collectSubsequences(word, verdicts.piecewiseTestable.sufficientK)].sort().join(),
      );
      expect(
        groups.values().every((words) => new Set(words.map((word) => acceptsByBruteForce(acceptor, word))).size === 1),
      ).toBe(true);
    }
  });

  it('agrees with the equations on the semigroup, with and without the shortcut through subclasses', () => {
    for (const { acceptor, summary } of cases) {
      const expected = evaluateEquations(acceptor);
      expect(summary).toMatchObject(expected);
      const dfa = buildMinimalDfa(acceptor);
      expect(
        [decideLocallyTestable, decideStarFree].map(
          (decideClass) => decideClass(dfa, buildSemigroup(dfa), new StepBudget()).answer === 'yes',
        ),
      ).toEqual([expected.locallyTestable, expected.starFree]);
    }
  });
});

describePublished('published classes', () => {
  it("reproduces the classes of Heinz's 109 acceptors, with true witnesses", () => {
    const rows = readPublishedTable('heinz/subregular-classes.tsv');
    expect(rows).toHaveLength(109);
    for (const row of rows) {
      const acceptor = readPublishedAcceptor(row.pattern);
      const classification = classifyLanguage({ acceptor });
      expect(classification.summary, row.pattern).toMatchObject({
        strictlyLocal: row.strictly_local_k === 'none' ? null : Number(row.strictly_local_k),
        locallyTestable: row.locally_testable === '1',
        piecewiseTestable: row.piecewise_testable === '1',
        starFree: row.star_free === '1',
      });
      checkAllWitnesses(acceptor, classification);
    }
  });

  it("puts each of MLRegTest's acceptors in its named class, and in none below it", () => {
    const tierClass = { k: 2, tier: ['a', 'b', 'c'] };
    const expectedByName = {
      '04.04.SL.2.1.0.att': { strictlyLocal: 2 },
      '04.04.SL.4.1.0.att': { strictlyLocal: 4 },
      '04.04.SP.2.1.0.att': { strictlyPiecewise: 2, strictlyLocal: null },
      '04.03.TSL.2.1.0.att': { tierStrictlyLocal: tierClass, strictlyLocal: null, locallyTestable: false },
      '04.04.LT.2.1.0.att': { locallyTestable: true, strictlyLocal: null },
      '04.04.PT.2.1.0.att': { piecewiseTestable: true, strictlyPiecewise: null },
      // Tier-based locally testable lies between the tier-based strictly local and star-free classes.
      '04.03.TLT.2.1.0.att': { starFree: true, tierStrictlyLocal: null, locallyTestable: false },
      '04.04.SF.0.0.0.att': {
        starFree: true,
        tierStrictlyLocal: null,
        locallyTestable: false,
        piecewiseTestable: false,
      },
      '04.04.Zp.2.1.0.att': { starFree: false },
      '04.04.Reg.0.0.0.att': { starFree: false },
    };
    for (const name of readdirSync(getPublishedPath('peer-files/att'))) {
      const acceptor = readAtt(readPublishedFile(`peer-files/att/${name}`));
      const classification = classifyLanguage({ acceptor });
      expect(classification.summary, name).toMatchObject(expectedByName[name]);
      checkAllWitnesses(acceptor, classification);
    }
  });
});

describe('limits', () => {
  it('leaves star-freeness undecided if the semigroup is too large, and still refutes other classes', () => {
    const acceptor = buildMonotoneAcceptor(12);
    const classification = classifyLanguage({ acceptor });
    expect(classification.summary).toMatchObject({
      starFree: 'undecided',
      locallyTestable: false,
      strictlyLocal: null,
    });
    checkAllWitnesses(acceptor, classification);
    expect(classifyLanguage({ acceptor: buildMonotoneAcceptor(5) }).summary.starFree).toBe(true);
  });

  it('leaves every class undecided if the deterministic acceptor is too large', () => {
    const { summary, isDistinct } = classifyLanguage({ acceptor: buildSuffixAcceptor(40) });
    expect(new Set([...Object.values(summary), isDistinct])).toEqual(new Set(['undecided']));
  });

  it('infers a negative answer from a superclass if the pairs of states are too many', () => {
    const size = 5000;
    const transitions = Array.from({ length: size }, (_, from) => ({ from, symbol: 'a', to: (from + 1) % size }));
    const { verdicts } = classifyLanguage({ acceptor: { size, starts: [0], finals: [0], transitions } });
    expect(verdicts.starFree).toMatchObject({ answer: 'no', modulus: size });
    expect(verdicts.strictlyLocal).toMatchObject({ answer: 'no', kind: 'superclass' });
  });

  it('counts the forbidden strings that it does not list', () => {
    const chain = Array.from({ length: 11 }, (_, state) => `${state} a ${state + 1}, ${state} b ${state + 1}`);
    const acceptor = parseAcceptorSpec(chain.join(', '), [...Array(12).keys()]);
    const { verdicts } = classifyLanguage({ acceptor });
    for (const { k, forbidden } of [verdicts.strictlyLocal, verdicts.strictlyPiecewise])
      expect([k, forbidden.count, forbidden.items.length]).toEqual([12, 2 ** 12, MAX_LISTED_COUNT]);
    expect(explainLanguage({ acceptor })).toMatch(
      /finitely many words[^]*4,096 minimal factors.*The shortest 1,000 are listed/,
    );
  });
});

describe('languages', () => {
  it('gives no class to a list of words, or to an acceptor of no words', () => {
    expect(classifyLanguage({ forms: [{ form: '[L1 L]', frequency: 1 }] })).toEqual({ status: 'list' });
    expect(classifyLanguage({ acceptor: parseAcceptorSpec('0 a 0', []) })).toEqual({ status: 'empty' });
  });

  it('states that the classes of a list with a grammar are those of that grammar', () => {
    expect(explainLanguage(resolveBuiltInLanguages('ts:52')[0])).toMatch(
      /one grammar that generates it.*up to 16 syllables/,
    );
  });

  it('leaves the classes undecided if a word longer than the verified ones refutes the acceptor', () => {
    const grammar = createWeightedGrammar({ FtBin: 99, FootNonFin: 99, MainLeft: 99, Parse: 10.5, AllFeetLeft: 1 });
    expect(classifyLanguage({ grammar })).toMatchObject({
      acceptor: { kind: 'refuted' },
      summary: { starFree: 'undecided' },
    });
  });

  it('words forbidden factors and witnesses', () => {
    expect(explainLanguage({ acceptor: PINTUPI })).toMatch(/Strictly local: k = 3[^]*\*L1 L1[^]*\*L2\][^]*\*L L L/);
    expect(explainLanguage({ acceptor: LEFTMOST_HEAVY })).toMatch(/Strictly local: No[^]*rejects +\*\[.*\{L\}ⁿ/);
  });
});

describe('filters and measures', () => {
  const summary = {
    strictlyLocal: 3,
    strictlyPiecewise: null,
    tierStrictlyLocal: 'undecided',
    locallyTestable: true,
    piecewiseTestable: false,
    starFree: 'undecided',
  };

  it.each([
    ['SL', true],
    ['sl=3', true],
    ['SL=2', false],
    ['SP=no,PT=no,locallyTestable', true],
    ['SF', false],
    ['SF=no', false],
    ['SF=undecided,TSL=undecided', true],
    ['TSL=9', false],
  ])('evaluates %s as %s', (text, isMatch) => {
    expect(matchesClassFilter(summary, parseClassFilter(text.split(',')))).toBe(isMatch);
    expect(matchesClassFilter(null, parseClassFilter(text.split(',')))).toBe(false);
  });

  it.each([
    ['XL', 'names no class'],
    ['', 'names no class'],
    ['LT=2', 'must equal yes, no or undecided'],
    ['SL=0', 'or a maximum k'],
    ['SL,SL=2', 'more than one condition'],
  ])('rejects "%s"', (text, message) => {
    expect(() => parseClassFilter(text.split(','))).toThrow(message);
  });

  it('gives an undecided class no value in a correlation', () => {
    expect(CLASS_MEASURES.map(({ getValue }) => getValue(summary))).toEqual([3, 0, 1, undefined, 0, 1, undefined]);
  });
});
