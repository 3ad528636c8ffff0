import rankings from '../../../resources/languages/tesar-smolensky.json' with { type: 'json' };
import { getConstraintSet } from '../../grammar/constraints/constraint-set.ts';
import { listStandardShapes } from '../../prosody/word.ts';
import { generateGrammarForms } from '../grammar-forms.ts';
import type { LanguageSuite } from '../language.ts';

const SHAPES = listStandardShapes();

export const tesarSmolenskySuite: LanguageSuite = {
  name: 'ts',
  description: "Tesar & Smolensky's 124 languages",
  listEntries: () =>
    Object.entries(rankings).map(([id, ranking]) => ({
      id,
      title: `Tesar & Smolensky ${id}`,
      languages: [],
      buildData: () => {
        const grammar = { constraints: getConstraintSet('ts'), ranking: ranking.split(' >> ') };
        const description = `62 words. One ranking that yields them is ${grammar.ranking.join(' ≫ ')}.`;
        return { description, grammar, forms: generateGrammarForms(grammar, SHAPES) };
      },
    })),
};
