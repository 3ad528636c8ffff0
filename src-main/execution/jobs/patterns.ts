import type { Disagreement } from '../../analysis/patterns/disagreement.ts';
import {
  compareInfiniteLanguages,
  computeLanguageProfile,
  type LanguageProfile,
} from '../../analysis/patterns/profile.ts';
import { getGrammarAutomaton } from '../../languages/grammar-acceptor.ts';
import type { LanguageData } from '../../languages/language.ts';
import { LruMap } from '../../numerics/memoize.ts';

const languageCache = new LruMap<LanguageData>(4);

/** Returns one shared object for equal grammars, so that several requests from one screen reuse memoized results. */
const internLanguage = (language: LanguageData): LanguageData =>
  language.grammar ? languageCache.getOrInsertComputed(JSON.stringify(language), () => language) : language;

export const runProfileJob = (language: LanguageData): LanguageProfile =>
  computeLanguageProfile(internLanguage(language));

export const runAutomatonJob = (language: LanguageData): LanguageProfile['automaton'] =>
  getGrammarAutomaton(internLanguage(language));

export const runDisagreementJob = ([first, second]: readonly LanguageData[]): Disagreement | null =>
  compareInfiniteLanguages(internLanguage(first), internLanguage(second));
