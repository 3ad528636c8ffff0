import { cacheGrammarAcceptor, type GrammarAcceptor } from '../../languages/grammar-acceptor.ts';
import type { Language } from '../../languages/language.ts';
import { computeLanguageProperties, type LanguageProperties } from './model/language-properties.ts';

interface LanguagePropertiesRequest {
  readonly languages: readonly Language[];
  /** For each language, the automaton of its grammar if another job has inferred it. */
  readonly automata: readonly (GrammarAcceptor | null)[];
}

export const runLanguagePropertiesJob = ({ languages, automata }: LanguagePropertiesRequest): LanguageProperties[] =>
  languages.map((language, index) => {
    cacheGrammarAcceptor(language, automata[index]);
    return computeLanguageProperties(language);
  });
