/** A common interface to all the words of a language that is defined by an acceptor or by a grammar. */
import { reverseAcceptor, type Acceptor } from '../../automata/acceptor.ts';
import { createFormGenerator } from '../../languages/acceptor-forms.ts';
import { convertWeightLevels, removeSecondaryStress } from '../../languages/alphabet.ts';
import { generateGrammarForms, getWeightLevelCount, getMinWordLength } from '../../languages/grammar-forms.ts';
import { getGrammarWords } from '../../languages/grammar-words.ts';
import type { LanguageData, GrammarSpec } from '../../languages/language.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { formatForm, type Shape } from '../../prosody/word.ts';

export interface InfiniteLanguage {
  readonly weightLevelCount: number;
  /** Whether one acceptor represents its words of every length. */
  readonly hasCompleteAcceptor: boolean;
  /** Returns the sorted forms of `shape`, or an empty array if the language does not define it. */
  readonly getForms: (shape: Shape) => readonly string[];
  /**
   * Returns an acceptor of the reversed words, including at least those of `length` syllables, with up to
   * `weightLevelCount` weights. Returns undefined if it is too large to compute.
   */
  readonly buildReversedAcceptor: (length: number, weightLevelCount: number) => Acceptor | undefined;
}

function wrapAcceptor(acceptor: Acceptor, acceptorLevelCount: number): InfiniteLanguage {
  const findForms = createFormGenerator(acceptor, acceptorLevelCount);
  const reversedAcceptors: Acceptor[] = [];
  return {
    weightLevelCount: acceptorLevelCount,
    hasCompleteAcceptor: true,
    getForms: (shape) => findForms(shape).map(formatForm).sort(),
    buildReversedAcceptor: (_, weightLevelCount) =>
      (reversedAcceptors[weightLevelCount] ??= convertWeightLevels(
        reverseAcceptor(acceptor),
        acceptorLevelCount,
        weightLevelCount,
      )),
  };
}

function wrapGrammar(grammarSpec: GrammarSpec): InfiniteLanguage {
  const words = getGrammarWords(grammarSpec);
  const isDefinedShape = (shape: Shape): boolean =>
    shape.length >= getMinWordLength(grammarSpec) && Math.max(...shape) < getWeightLevelCount(grammarSpec);
  return {
    weightLevelCount: getWeightLevelCount(grammarSpec),
    hasCompleteAcceptor: false,
    getForms: (shape) =>
      isDefinedShape(shape)
        ? generateGrammarForms(grammarSpec, [shape])
            .map(({ form }) => form)
            .sort()
        : [],
    buildReversedAcceptor(length, weightLevelCount) {
      const wordSet =
        weightLevelCount < getWeightLevelCount(grammarSpec)
          ? words.tryComputeSlice(length, weightLevelCount)
          : words.computeSlicesUpTo(length).at(length);
      return wordSet === undefined ? undefined : words.table.buildAcceptor([wordSet]);
    },
  };
}

/** Returns undefined for a finite list of forms or tableaux. */
export const getInfiniteLanguage = memoizeByIdentity(
  ({ acceptor, levels, grammar }: LanguageData): InfiniteLanguage | undefined =>
    acceptor && levels !== undefined ? wrapAcceptor(acceptor, levels) : grammar && wrapGrammar(grammar),
);

export const removeSecondaryStressMarks = (forms: readonly string[]): string[] =>
  [...new Set(forms.map((form) => form.replaceAll('2', '')))].sort();

export const restrictToMainStress = (language: InfiniteLanguage): InfiniteLanguage => ({
  ...language,
  getForms: (shape) => removeSecondaryStressMarks(language.getForms(shape)),
  buildReversedAcceptor(length, levels) {
    const acceptor = language.buildReversedAcceptor(length, levels);
    return acceptor && removeSecondaryStress(acceptor);
  },
});
