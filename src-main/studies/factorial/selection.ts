/** Selects the languages of an archived typology. */
import { z } from 'zod';
import { classFilter, isClassFilterEmpty, matchesClassFilter } from '../../analysis/subregular/class-filter.ts';
import type { Archive } from '../../archive/archive.ts';
import { loadTypology, type StoredTypology } from '../../archive/typologies.ts';
import { loadTypologyClasses } from '../../archive/typology-classes.ts';
import type { Typology } from '../../languages/typology.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { InputError } from '../../text/input-error.ts';
import { matchAttestedPatterns } from './model/attested-patterns.ts';
import { findLanguages, findSharedLanguages, parseWinnerCondition } from './model/queries.ts';
import { hasWordShapes } from './model/results.ts';

export const languageFilter = z.strictObject({
  /** Each is `FORM` or `INPUT=FORM`. */
  forms: z.array(z.string()).default([]),
  /** Each is `PARSE` or `INPUT=PARSE`. One structure of the language must have them all. */
  parses: z.array(z.string()).default([]),
  attested: z.boolean().optional(),
  /** A language that has not been classified matches only the empty filter. */
  classes: classFilter.default({}),
  /** The id of a typology that must lack the language. */
  absentFrom: z.string().optional(),
});

export const getSharedLanguages = memoizeByIdentity((typology: Typology) =>
  memoizeByIdentity((other: Typology) => findSharedLanguages(typology, other)),
);

export function checkWordShapes(stored: StoredTypology): void {
  if (!hasWordShapes(stored))
    throw new InputError('Only the typology of a constraint set can be compared with the attested stress patterns.');
}

/** Returns the indices of the languages that match the filter. */
export function selectLanguages(
  archive: Archive,
  stored: StoredTypology,
  { forms, parses, attested, classes, absentFrom }: z.output<typeof languageFilter>,
): number[] {
  const { typology } = stored;
  let indices = findLanguages(typology, [
    ...forms.map((text) => parseWinnerCondition(typology, 'forms', text)),
    ...parses.map((text) => parseWinnerCondition(typology, 'parses', text)),
  ]);
  if (attested !== undefined) {
    checkWordShapes(stored);
    const { patternsByLanguage } = matchAttestedPatterns(typology);
    indices = indices.filter((index) => patternsByLanguage.has(index) === attested);
  }
  if (!isClassFilterEmpty(classes)) {
    const summaries = loadTypologyClasses(archive, stored.id);
    indices = indices.filter((index) => matchesClassFilter(summaries.get(index), classes));
  }
  if (absentFrom === undefined) return indices;
  const isShared = getSharedLanguages(typology)(loadTypology(archive, absentFrom).typology);
  return indices.filter((index) => !isShared[index]);
}
