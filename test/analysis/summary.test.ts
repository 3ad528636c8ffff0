import { describe, expect, it } from 'vitest';
import { describeFooting, summarizeEvaluations } from '../../src-main/analysis/summary.ts';
import { evaluateInputs } from '../../src-main/analysis/tableau.ts';
import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';
import { learnFromAcceptor } from '../../src-main/learners/automata/run.ts';
import { IAMBIC_GRAMMAR, LANGUAGE_52, TROCHAIC_GRAMMAR } from './paper-grammars.ts';
import { summarizeAcceptor } from '../../src-main/presentation/format-run.ts';

describe('The summary of a run', () => {
  it("distinguishes the paper's trochaic failure from its iambic success", () => {
    expect(summarizeEvaluations(evaluateInputs(LANGUAGE_52, TROCHAIC_GRAMMAR))).toBe(
      'Trochees, one a word, with the main foot at the right edge. Wrong on 2 of 62 inputs: [L L] and [L H].',
    );
    expect(summarizeEvaluations(evaluateInputs(LANGUAGE_52, IAMBIC_GRAMMAR))).toBe(
      'Iambs, one a word, with the main foot one syllable from the right edge. Right on all 62 inputs.',
    );
  });

  it.each([
    [['[(L1 L) (L2 L)]', '[(L1 L) (L2 L) L]'], 'Trochees, several in long words, with the main foot at the left edge.'],
    [
      ['/(L L2) (L L1)/', '/(L2 L) (L1 L) L/'],
      'Trochees and iambs, several in long words, with the main foot rightmost.',
    ],
    [['[(H1) L L L L]', '[L L (H1) L L]'], 'One-syllable feet, one a word, with the main foot in no fixed place.'],
    [['[L L1 L]', 'pa(ta)ka'], ''],
  ])('describes %j', (parses, expectedSentence) => expect(describeFooting(parses)).toBe(expectedSentence));

  it('gives the sample length of an acceptor, and a shortest misclassified word', () => {
    const [{ acceptor }] = resolveBuiltInLanguages('code:3R');
    const summarizeNgramRun = (order) => summarizeAcceptor(learnFromAcceptor({ name: 'ngram', order }, acceptor, 1, 8));
    expect(summarizeNgramRun(4)).toMatch(
      /^From words of up to \d syllables, an acceptor of \d states that accepts exactly the target language\.$/,
    );
    expect(summarizeNgramRun(2)).toMatch(
      /^From words of up to 8 syllables, .* that wrongly accepts \[L\]\. It is wrong on infinitely many words\.$/,
    );
  });
});
