import { minimizeAcceptor } from '../../../automata/minimize.ts';
import { convertWeightLevels, removeMonosyllables } from '../../../languages/alphabet.ts';
import { listForms, normalizeForms } from '../../../languages/conversions.ts';
import { getWeightLevelCount, getMinWordLength } from '../../../languages/grammar-forms.ts';
import type { Language } from '../../../languages/language.ts';
import { formatVariantName, getOriginalName } from '../../../languages/variants.ts';
import { addErrorContext } from '../../../text/input-error.ts';

/**
 * Restricts a pattern to words of two or more light and heavy syllables, the shapes of Tesar & Smolensky's languages.
 * The alphabet and the minimum word length both affect the sample that a neighborhood learner requires, so a comparison
 * must hold them constant. A list of words is data, not a pattern, and keeps all its forms.
 */
export function restrictToCommonShapes(language: Language): Language {
  const { name, title, description, acceptor, levels, grammar } = language;
  const labels = { name: formatVariantName(getOriginalName(name), 'on L and H'), title, description };
  if (name === labels.name) return language;
  if (acceptor && levels !== undefined) {
    return {
      ...labels,
      levels: 2,
      acceptor: minimizeAcceptor(removeMonosyllables(convertWeightLevels(acceptor, levels, 2))),
    };
  }
  if (grammar) {
    const isAlreadyRestricted = getWeightLevelCount(grammar) === 2 && getMinWordLength(grammar) === 2;
    return isAlreadyRestricted ? language : { ...labels, grammar: { ...grammar, levels: 2, monosyllables: false } };
  }
  if (language.forms && !language.tableaux) return language;
  return {
    ...labels,
    name: formatVariantName(name, 'as a list of forms'),
    forms: addErrorContext(`${name} does not consist of stressed words`, () => normalizeForms(listForms(language))),
  };
}
