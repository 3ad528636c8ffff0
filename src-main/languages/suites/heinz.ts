// The typology of Heinz (2007, 2009), which combines the surveys of Bailey (1995) and Gordon (2002).
import patterns from '../../../resources/languages/heinz.json' with { type: 'json' };
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { buildCodeLanguageData } from '../codes/code-language.ts';
import type { LanguageSuite, SuiteEntry } from '../language.ts';

export interface HeinzPattern {
  readonly number: number;
  readonly name: string;
  readonly type: string;
  /** The stress code. Its secondary part is `Not included` if the source omits secondary stress. */
  readonly code: string;
  readonly languages: readonly string[];
  /** Heinz's result for each learner: the minimum word length whose sample sufficed, or null for a failure. */
  readonly published: Readonly<Record<'forward' | 'backward' | 'forwardBackward', number | null>>;
  /** Set if Heinz's results use an acceptor that differs from `code`: the text displayed after "His acceptor". */
  readonly acceptorDiffers?: string;
}

/** Sorted by `number`, starting at 1. */
export const HEINZ_PATTERNS: readonly HeinzPattern[] = patterns;

/** A pattern can belong to two suites, and is compiled once. */
const getPatternData = memoizeByIdentity(({ code }: HeinzPattern) => buildCodeLanguageData(code));

export const createPatternEntry = (id: number, pattern: HeinzPattern): SuiteEntry => ({
  id: String(id),
  title: pattern.name,
  languages: pattern.languages,
  code: pattern.code,
  type: pattern.type,
  buildData: () => getPatternData(pattern),
});

export const heinzSuite: LanguageSuite = {
  name: 'heinz',
  description: "Heinz's 109 stress patterns of the world's languages",
  listEntries: () => HEINZ_PATTERNS.map((pattern) => createPatternEntry(pattern.number, pattern)),
};
