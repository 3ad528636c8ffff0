import { buildLearnedLanguage } from '../../src-main/analysis/patterns/learned-language.ts';
import type { LanguageData } from '../../src-main/languages/language.ts';
import type { RunDetail } from './sides.ts';

/** A side of a comparison whose language is defined for words of any length. */
export interface InfiniteLanguageSide {
  readonly label: string;
  readonly languageData: LanguageData;
  /** The language reference to pass to operations: `grammar:ID` or `run:ID`. */
  readonly name: string;
}

function buildLearnedSide(
  label: string,
  { run: { id, outcome }, language, setup }: RunDetail,
): InfiniteLanguageSide | undefined {
  const languageData = buildLearnedLanguage(language, setup, outcome);
  return languageData && { label, languageData, name: `grammar:${id}` };
}

const buildTargetLanguageSide = ({ run, language }: RunDetail): InfiniteLanguageSide | undefined =>
  (language.grammar ?? language.levels)
    ? { label: 'Target', languageData: language, name: `run:${run.id}` }
    : undefined;

/**
 * Returns both sides if both are infinite languages and at least one run learned a grammar, and otherwise undefined.
 */
export function buildInfiniteLanguageSides(
  a: RunDetail,
  b?: RunDetail,
): [InfiniteLanguageSide, InfiniteLanguageSide] | undefined {
  const [first, second] = [buildLearnedSide('A', a), b ? buildLearnedSide('B', b) : buildTargetLanguageSide(a)];
  return first && second && (first.languageData.grammar ?? (b && second.languageData.grammar))
    ? [first, second]
    : undefined;
}
