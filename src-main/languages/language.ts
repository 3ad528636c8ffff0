import type { Acceptor } from '../automata/acceptor.ts';
import type { ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import type { Datum } from '../grammar/problem.ts';
import type { Tableaux } from '../grammar/tableaux.ts';

/**
 * A constraint set with either a ranking, in descending order, or a weight for each constraint. The optimal candidates
 * win.
 */
export type GrammarSpec = {
  readonly constraints: ConstraintSet;
  /** The number of syllable weight levels. Defaults to 2. */
  readonly levels?: number;
  /** Whether the language has words of one syllable. */
  readonly monosyllables?: boolean;
} & ({ readonly ranking: readonly string[] } | { readonly weights: readonly number[] });

/** The representations of a language. At least one is present, and conversions.ts derives the others where possible. */
export interface LanguageData {
  /** A finite list of overt words. */
  readonly forms?: readonly Datum[];
  /** An acceptor of the infinite pattern. */
  readonly acceptor?: Acceptor;
  /** The number of weight levels that `acceptor` distinguishes. Absent if its symbols are not syllables. */
  readonly levels?: number;
  /** Explicit candidates, from a file. */
  readonly tableaux?: Tableaux;
  /** A grammar that generates `forms`, if present, and also assigns a form to any other shape. */
  readonly grammar?: GrammarSpec;
  /** Real words that have each overt form, from a word list. */
  readonly examples?: Readonly<Record<string, readonly string[]>>;
  /** The full constraint name for each abbreviation in a tableau file. */
  readonly abbreviations?: Readonly<Record<string, string>>;
}

/** A learning target. It is serializable: the archive stores a copy, and it is sent to workers and the renderer. */
export interface Language extends LanguageData {
  /** `ts:52`, `code:12/2R`, or a file's name. */
  readonly name: string;
  /** Such as "Latin, Classical". */
  readonly title: string;
  /** A description in English. */
  readonly description: string;
}

/** The metadata of a built-in language, with a function that builds its data on demand. */
export interface SuiteEntry {
  /** The part of a reference after the colon: `52`, `quaternary`. */
  readonly id: string;
  readonly title: string;
  /** The natural languages that have this pattern. Each name is also an alias for the entry. */
  readonly languages: readonly string[];
  /** Its stress code, if it has one. */
  readonly code?: string;
  /** The typological class, such as "quantity-insensitive". */
  readonly type?: string;
  readonly buildData: () => LanguageData & { readonly description: string };
}

export interface LanguageSuite {
  /** The part of a reference before the colon. */
  readonly name: string;
  readonly description: string;
  readonly listEntries: () => readonly SuiteEntry[];
}
