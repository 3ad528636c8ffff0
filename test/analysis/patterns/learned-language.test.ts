import { expect, it } from 'vitest';
import { buildLearnedGrammar } from '../../../src-main/analysis/patterns/learned-language.ts';
import { createWeightedGrammar } from '../../languages/grammars.ts';

it('gives a learned grammar only the weights and monosyllables in its training data', () => {
  const { constraints, weights } = createWeightedGrammar({});
  const language = { forms: ['[L1]', '[L1 L]', '[S1 L]'].map((form) => ({ form, frequency: 1 })) };
  const buildGrammar = (frequencies) =>
    buildLearnedGrammar(language, { constraints, frequencies }, { kind: 'weights', model: 'hg', weights });
  expect(buildGrammar()).toMatchObject({ levels: 3, monosyllables: true });
  expect(buildGrammar({ L: 0, SL: 0 })).toMatchObject({ levels: 2, monosyllables: false });
});
