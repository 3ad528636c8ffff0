import type { Acceptor, Word } from '../automata/acceptor.ts';
import type { Datum } from '../grammar/problem.ts';
import { listAllSyllables, WEIGHT_LETTERS, formatSyllable } from '../prosody/syllable.ts';
import { parseForm } from '../prosody/word.ts';
import { InputError, addErrorContext } from '../text/input-error.ts';
import { getDataSetting, listForms } from './conversions.ts';
import { formatAcceptorVerification, inferGrammarAcceptor } from './grammar-acceptor.ts';
import type { LanguageData } from './language.ts';

/** The training data of an automaton learner: a finite word list, or all the words of an acceptor up to some length. */
export type AutomatonSample =
  | {
      readonly kind: 'words';
      readonly words: readonly Word[];
      /** The frequency of each of `words`: its token count in a drawn sample, or its frequency in a list. */
      readonly counts?: readonly number[];
      /** For a drawn sample: the language against which the learner is judged. It must not learn from it. */
      readonly target?: AutomatonSample;
      /** Maps each symbol to its unstressed input symbol. Words with the same input symbols have the same shape. */
      readonly inputBySymbol?: Readonly<Record<string, string>>;
    }
  | { readonly kind: 'acceptor'; readonly acceptor: Acceptor };

export type WordSample = Extract<AutomatonSample, { kind: 'words' }>;

const WEIGHT_LETTER_BY_SYMBOL = Object.fromEntries(
  listAllSyllables(WEIGHT_LETTERS.length).map((syllable) => [
    formatSyllable(syllable),
    WEIGHT_LETTERS[syllable.weight],
  ]),
);

/** Formats `word` for display: `[L H1 L]`. */
export const formatAcceptorWord = (word: Word): string => `[${word.join(' ')}]`;

export const splitFormIntoSymbols = (form: string): Word => form.slice(1, -1).split(' ');

/** Returns the language's explicit acceptor, or the acceptor inferred from its grammar. */
export function getLanguageAcceptor({ acceptor, grammar }: LanguageData): Acceptor | undefined {
  const inferenceResult = grammar && inferGrammarAcceptor(grammar);
  if (inferenceResult?.acceptor === null)
    throw new InputError(formatAcceptorVerification(inferenceResult), { setting: 'languages' });
  return acceptor ?? inferenceResult?.acceptor;
}

/** Returns the acceptor of `language` or, if it has none or `shapes` is specified, its forms as words. */
export function buildAutomatonSample(language: LanguageData, shapes?: string): AutomatonSample {
  const acceptor = shapes === undefined && getLanguageAcceptor(language);
  if (acceptor) return { kind: 'acceptor', acceptor };
  const forms = addErrorContext({ setting: getDataSetting(shapes) }, () => listForms(language, shapes));
  return buildWordSample(language, forms);
}

/** Converts `forms` of `language` to words, omitting those of frequency 0. */
export function buildWordSample(language: LanguageData, forms: readonly Datum[]): WordSample {
  const observedData = forms.filter(({ frequency }) => frequency > 0);
  // Only the forms of a tableau file can be in a non-canonical notation.
  const parseSymbols = language.tableaux ? (form: string) => parseForm(form).map(formatSyllable) : splitFormIntoSymbols;
  const words = addErrorContext(
    { setting: 'languages', subjects: ['Automaton learners need forms made of syllables'] },
    () => observedData.map(({ form }) => parseSymbols(form)),
  );
  const counts = observedData.map(({ frequency }) => frequency);
  return { kind: 'words', words, counts, inputBySymbol: WEIGHT_LETTER_BY_SYMBOL };
}
