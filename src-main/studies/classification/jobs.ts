import { classifyLanguage, type LanguageClassification } from '../../analysis/subregular/classify-language.ts';
import type { LanguageData } from '../../languages/language.ts';

export const runClassificationJob = (languages: readonly LanguageData[]): LanguageClassification[] =>
  languages.map(classifyLanguage);
