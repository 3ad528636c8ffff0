import { z } from 'zod';
import { createLanguageDocument } from '../../archive/documents.ts';
import { summarizeConditions } from '../../archive/runs.ts';
import { listSavedItems } from '../../archive/saved-items.ts';
import { listLanguageVersions } from '../../archive/versions.ts';
import { CONSTRAINT_SETS } from '../../grammar/constraints/constraint-set.ts';
import { searchCatalogue, createSlug, type CatalogueEntry } from '../../languages/catalogue.ts';
import type { Language } from '../../languages/language.ts';
import { getOriginalName, listNamesWithVariants } from '../../languages/variants.ts';
import { formatLanguageReference, formatVersionReference } from '../../languages/version-reference.ts';
import { defineOperation } from '../operation.ts';
import { findCurrentLanguage, resolveConstraintSet, resolveLanguage } from '../references.ts';

/** Lists the saved languages, in the suite `imported`, followed by the built-in ones. */
export const listLanguages = defineOperation(
  z.strictObject({ search: z.string().default('') }),
  ({ archive }, { search }): CatalogueEntry[] => {
    const importedEntries = listSavedItems(archive, 'language')
      .filter(({ name, title }) => createSlug(`imported ${name} ${title}`).includes(createSlug(search)))
      .map(({ name, title }) => ({ name, suite: 'imported', id: name, title, languages: [] }));
    return [...importedEntries, ...searchCatalogue(search)];
  },
);

const nameRequest = z.strictObject({ name: z.string() });

export const getLanguage = defineOperation(nameRequest, (context, { name }) => resolveLanguage(context, name));

export interface LanguageVersionDetails {
  readonly language: Language;
  /** The language's name if its `status` is `current`, and otherwise `NAME@HASH`. */
  readonly reference: string;
  /** `superseded` if its name now refers to other content, and `archived` if only runs have it. */
  readonly status: 'current' | 'superseded' | 'archived' | 'variant';
  /** The name of the language that has superseded it, or of which it is a variant, if that exists. */
  readonly currentName?: string;
}

/** Resolves the reference `name`, and compares the result with the language that now has its name. */
export const getLanguageVersion = defineOperation(nameRequest, (context, { name }): LanguageVersionDetails => {
  const language = resolveLanguage(context, name);
  const { hash } = createLanguageDocument(language);
  const namesake = findCurrentLanguage(context, language.name);
  if (namesake && createLanguageDocument(namesake).hash === hash)
    return { language, reference: language.name, status: 'current' };
  const reference = formatVersionReference(language.name, hash);
  if (namesake) return { language, reference, status: 'superseded', currentName: namesake.name };
  const originalName = getOriginalName(language.name);
  if (originalName === language.name) return { language, reference, status: 'archived' };
  return { language, reference, status: 'variant', currentName: findCurrentLanguage(context, originalName)?.name };
});

/** Summarizes the runs on the content of the language `name`, and lists its other versions and variants that have runs. */
export const getLanguageHistory = defineOperation(nameRequest, (context, { name }) => {
  const language = resolveLanguage(context, name);
  const { hash } = createLanguageDocument(language);
  const otherVersions = listLanguageVersions(context.archive, listNamesWithVariants(getOriginalName(language.name)));
  return {
    hash,
    summaries: summarizeConditions(context.archive, { languageHash: hash }),
    otherReferences: otherVersions.filter(({ faces }) => faces !== hash).map(formatLanguageReference),
  };
});

/** Lists the built-in constraint sets, followed by the saved ones. */
export const listConstraintSets = defineOperation(z.strictObject({}), (context) => [
  ...CONSTRAINT_SETS,
  ...listSavedItems(context.archive, 'constraints').map(({ name }) => resolveConstraintSet(context, name)),
]);
