/** The built-in languages, and the resolution of references to them. */
import { InputError, addErrorContext } from '../text/input-error.ts';
import { formatSuggestion, formatList } from '../text/format-text.ts';
import { buildCodeLanguageData, CODE_PREFIX, formatCodeReference } from './codes/code-language.ts';
import type { Language, LanguageSuite, SuiteEntry } from './language.ts';
import { heinzSuite } from './suites/heinz.ts';
import { stressTyp2Suite } from './suites/stresstyp2.ts';
import { tesarSmolenskySuite } from './suites/tesar-smolensky.ts';
import { unattestedSuite } from './suites/unattested.ts';

export const SUITES: readonly LanguageSuite[] = [tesarSmolenskySuite, heinzSuite, stressTyp2Suite, unattestedSuite];

/** The metadata of a built-in language, for listings. */
export interface CatalogueEntry extends Omit<SuiteEntry, 'buildData'> {
  readonly name: string;
  readonly suite: string;
}

const entryCache = new Map<LanguageSuite, readonly SuiteEntry[]>();
const getSuiteEntries = (suite: LanguageSuite): readonly SuiteEntry[] =>
  entryCache.getOrInsertComputed(suite, suite.listEntries);

/** Converts `text` to a slug: "Latin, Classical" becomes `latin-classical`. */
export const createSlug = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');

const findSuite = (reference: string): LanguageSuite | undefined =>
  SUITES.find(({ name }) => reference.toLowerCase().startsWith(`${name}:`));

const isCodeReference = (reference: string): boolean => reference.toLowerCase().startsWith(CODE_PREFIX);

/** Whether `reference` names a suite or a stress code, rather than a file or an imported language. */
export const isBuiltInReference = (reference: string): boolean =>
  isCodeReference(reference) || findSuite(reference) !== undefined;

/** Returns the entries that contain every term of `query` in their name, title, languages, code or type. */
export function searchCatalogue(query = ''): CatalogueEntry[] {
  const queryTerms = query.split(/\s+/).filter(Boolean);
  return SUITES.flatMap((suite) =>
    getSuiteEntries(suite).map(({ id, title, languages, code, type }) => {
      return { name: `${suite.name}:${id}`, suite: suite.name, id, title, languages, code, type };
    }),
  ).filter(({ name, title, languages, code = '', type = '' }) => {
    const searchableText = queryTerms.length > 0 ? createSlug([title, type, ...languages].join(' ')) : '';
    return queryTerms.every(
      (term) =>
        `${name} ${code}`.toLowerCase().includes(term.toLowerCase()) ||
        (/^\p{L}/u.test(term) && searchableText.includes(createSlug(term))),
    );
  });
}

/** Returns the natural languages of `entry` that contain a term of `query` that its title lacks. */
export function listMatchedLanguages({ title, languages }: CatalogueEntry, query: string): string[] {
  const terms = query
    .split(/\s+/)
    .filter((term) => /^\p{L}/u.test(term))
    .map(createSlug)
    .filter((term) => !createSlug(title).includes(term));
  return languages.filter((name) => terms.some((term) => createSlug(name).includes(term)));
}

function selectEntries(suite: LanguageSuite, selector: string): readonly SuiteEntry[] {
  const entries = getSuiteEntries(suite);
  const slug = createSlug(selector);
  if (slug === 'all') return entries;
  if (/^[\d\s,–-]+$/.test(selector)) return selector.split(',').flatMap((range) => selectRange(suite, range));

  const listEntrySlugs = ({ id, title, languages }: SuiteEntry): string[] => [id, title, ...languages].map(createSlug);
  const matchers = [
    (entry: SuiteEntry) => listEntrySlugs(entry).slice(0, 2).includes(slug),
    (entry: SuiteEntry) => listEntrySlugs(entry).includes(slug),
    (entry: SuiteEntry) => listEntrySlugs(entry).some((name) => name.startsWith(`${slug}-`)),
  ];
  const matchingEntries = matchers.map((isMatch) => entries.filter(isMatch)).find(({ length }) => length > 0) ?? [];
  if (matchingEntries.length === 1) return matchingEntries;
  const choices = matchingEntries.map(({ id, title }) => `${suite.name}:${id} (${title})`);
  throw new InputError(
    matchingEntries.length > 1
      ? `"${suite.name}:${selector}" could be ${formatList(choices, 8, 'or')}.`
      : formatMissingLanguageMessage(suite, selector, formatSuggestion(slug, entries.flatMap(listEntrySlugs))),
  );
}

function selectRange(suite: LanguageSuite, range: string): SuiteEntry[] {
  const bounds = /^\s*(\d+)\s*(?:[–-]\s*(\d+)\s*)?$/.exec(range);
  const [firstId, lastId] = [Number(bounds?.[1]), Number(bounds?.at(2) ?? bounds?.[1])];
  const ids = getSuiteEntries(suite).map(({ id }) => Number(id));
  const matchingEntries = getSuiteEntries(suite).filter((_, index) => ids[index] >= firstId && ids[index] <= lastId);
  if (matchingEntries.length > 0 && firstId >= 1 && lastId <= Math.max(...ids)) return matchingEntries;
  const rangeHint = ids.some(Number.isNaN) ? '' : ` Its ids range from ${Math.min(...ids)} to ${Math.max(...ids)}.`;
  throw new InputError(formatMissingLanguageMessage(suite, range, rangeHint));
}

const formatMissingLanguageMessage = ({ name }: LanguageSuite, selector: string, hint: string): string =>
  `The suite ${name} has no language "${selector}".${hint}`;

const getSelector = (reference: string): string => reference.slice(reference.indexOf(':') + 1).trim();

/** Returns the names of the languages of a built-in `reference`, without building their data. */
export function listBuiltInNames(reference: string): string[] {
  const suite = findSuite(reference);
  return suite
    ? selectEntries(suite, getSelector(reference)).map(({ id }) => `${suite.name}:${id}`)
    : [formatCodeReference(getSelector(reference))];
}

const languageCache = new Map<SuiteEntry, Language>();

/** Resolves a reference such as `ts:52`, `ts:1-10,52`, `st2:all`, `heinz:pintupi` or `code:12/2R` to its languages. */
export function resolveBuiltInLanguages(reference: string): Language[] {
  const selector = getSelector(reference);
  if (isCodeReference(reference)) {
    return [
      {
        name: formatCodeReference(selector),
        title: selector,
        ...addErrorContext('Stress code', () => buildCodeLanguageData(selector)),
      },
    ];
  }
  const suite = findSuite(reference);
  if (!suite) throw createUnknownLanguageError(reference);
  return selectEntries(suite, selector).map((entry) =>
    languageCache.getOrInsertComputed(entry, () => ({
      name: `${suite.name}:${entry.id}`,
      title: entry.title,
      ...entry.buildData(),
    })),
  );
}

export function createUnknownLanguageError(reference: string): InputError {
  const suggestions = searchCatalogue(reference).map(({ name, title }) => `${name} (${title})`);
  const hint =
    suggestions.length > 0
      ? `Did you mean ${formatList(suggestions, 3, 'or')}?`
      : 'A language is written like ts:52, ts:1-10, st2:all, heinz:pintupi or code:12/2R.';
  return new InputError(`There is no language or file "${reference}". ${hint}`);
}
