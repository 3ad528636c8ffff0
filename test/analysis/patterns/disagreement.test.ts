import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findDisagreement } from '../../../src-main/analysis/patterns/disagreement.ts';
import { getInfiniteLanguage } from '../../../src-main/analysis/patterns/infinite-language.ts';
import { getLibraryConstraint } from '../../../src-main/grammar/constraints/library.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { listAllShapes } from '../../../src-main/prosody/word.ts';
import { createRankedGrammar, TROCHEES, createWeightedGrammar } from '../../languages/grammars.ts';

const loadInfiniteLanguage = (name) => getInfiniteLanguage(resolveBuiltInLanguages(name)[0]);
const createGrammarLanguage = (grammar) => getInfiniteLanguage({ grammar });

describe('the shortest word on which two languages disagree', () => {
  it('is as short as any that exhaustive search finds', async () => {
    const languageArbitrary = fc
      .constantFrom(...['ts:1-30', 'st2:all'].flatMap(resolveBuiltInLanguages))
      .map(getInfiniteLanguage);
    await fc.assert(
      fc.property(languageArbitrary, languageArbitrary, (firstLanguage, secondLanguage) => {
        const expectedShape = listAllShapes(2, 1, 5).find((shape) => {
          const [first, second] = [firstLanguage, secondLanguage].map((language) => language.getForms(shape).join());
          return first && second && first !== second;
        });
        const { difference } = findDisagreement(firstLanguage, secondLanguage, 5);
        const length = difference?.shape.split(' ').length;
        expect(length > 5 ? undefined : length).toBe(expectedShape?.length);
      }),
    );
  });

  it('does not exist between a ranking and its pattern, though only one has monosyllables', () =>
    expect(
      findDisagreement(createGrammarLanguage(createRankedGrammar(TROCHEES)), loadInfiniteLanguage('heinz:pintupi')),
    ).toEqual({ difference: null, agreeTo: 16 }));

  it('is searched for in words of every length between two acceptors', () => {
    expect(findDisagreement(loadInfiniteLanguage('code:2R'), loadInfiniteLanguage('heinz:mohawk'))).toEqual({
      difference: null,
      agreeTo: null,
    });
    expect(
      findDisagreement(loadInfiniteLanguage('code:1L'), loadInfiniteLanguage('code:1L (19-), 2L (20+)')).agreeTo,
    ).toBe(19);
  });

  it('is the one in which gradient alignment outweighs a heavy syllable', () => {
    const constraints = ['PeakProm', 'MainStressLeft', 'OneStress'].map(getLibraryConstraint);
    const createPeakLanguage = (peakWeight) =>
      createGrammarLanguage({ constraints: { candidates: 'grid', constraints }, weights: [peakWeight, 1, 1] });
    expect(findDisagreement(createPeakLanguage(4.5), loadInfiniteLanguage('code:12..89/1L'))).toEqual({
      difference: { shape: '[L L L L L H]', first: ['[L1 L L L L H]'], second: ['[L L L L L H1]'] },
      agreeTo: 5,
    });
    expect(findDisagreement(createPeakLanguage(6.5), loadInfiniteLanguage('code:12..89/1L'), 7).difference).toBeNull();
  });

  it('does not exist between grammars whose long words have too many ties to list', () =>
    expect(
      findDisagreement(
        createGrammarLanguage(createWeightedGrammar({})),
        createGrammarLanguage(createWeightedGrammar({})),
      ),
    ).toEqual({ difference: null, agreeTo: 16 }));

  it('is not falsely reported when one weight is very large', () => {
    const grammar = createWeightedGrammar({ FtBin: 1e6, FootNonFin: 99, MainLeft: 99, Parse: 50, AllFeetLeft: 1e-4 });
    expect(findDisagreement(createGrammarLanguage(grammar), loadInfiniteLanguage('heinz:pintupi'))).toEqual({
      difference: null,
      agreeTo: 16,
    });
  });

  it('is still searched for in light words after an acceptor difference that the forms do not confirm', () => {
    const inconsistentLanguage = {
      ...loadInfiniteLanguage('code:1L (19-), 2L (20+)'),
      buildReversedAcceptor: createGrammarLanguage(createWeightedGrammar({})).buildReversedAcceptor,
      hasCompleteAcceptor: false,
    };
    const { difference, agreeTo } = findDisagreement(inconsistentLanguage, loadInfiniteLanguage('code:1L'));
    expect([agreeTo, difference.shape.split(' ').length]).toEqual([1, 20]);
  });

  it('is found among light words longer than the exhaustively checked length', () => {
    const grammar = createWeightedGrammar({ FtBin: 99, FootNonFin: 99, MainLeft: 99, Parse: 10.5, AllFeetLeft: 1 });
    const { difference, agreeTo } = findDisagreement(
      createGrammarLanguage(grammar),
      loadInfiniteLanguage('heinz:pintupi'),
    );
    expect([agreeTo, difference.shape.split(' ').length]).toEqual([16, 24]);
  });
});
