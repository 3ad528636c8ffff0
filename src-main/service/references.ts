/**
 * Resolves references to languages and constraint sets. `run:ID` refers to the one that the run used, `grammar:ID`
 * to the language that it learned, and `sample:ID` to the tokens that it heard. `NAME@HASH` refers to one version of either.
 */
import { abbreviateId, formatCount, formatList } from '../text/format-text.ts';
import { buildLearnedLanguage } from '../analysis/patterns/learned-language.ts';
import type { Archive } from '../archive/archive.ts';
import type { Condition } from '../archive/conditions.ts';
import { createDocument, createLanguageDocument, loadDocumentValue } from '../archive/documents.ts';
import { loadRun, type Run } from '../archive/runs.ts';
import { listSavedItems } from '../archive/saved-items.ts';
import {
  findConstraintSetHash,
  findLanguageVersion,
  listLanguageVersions,
  type LanguageVersion,
} from '../archive/versions.ts';
import { getRunOverrides } from '../execution/worker-condition.ts';
import { getConstraintSet, DEFAULT_CONSTRAINT_SET, type ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import { resolveBuiltInLanguages, isBuiltInReference, createUnknownLanguageError } from '../languages/catalogue.ts';
import type { ProblemOptions } from '../languages/conversions.ts';
import type { LanguageData, Language } from '../languages/language.ts';
import { convertSampleToLanguage, drawRunSample } from '../languages/sampling/run-sample.ts';
import { TYPOLOGY_PREFIX } from '../languages/typology.ts';
import { getOriginalName } from '../languages/variants.ts';
import {
  formatLanguageReference,
  formatVersionReference,
  parseVersionReference,
  type VersionReference,
} from '../languages/version-reference.ts';
import { catchInputError, InputError } from '../text/input-error.ts';
import type { AppContext } from './app-context.ts';
import { resolveTypologyLanguages } from './typology-references.ts';

const RUN_PREFIX = 'run:';
export const GRAMMAR_PREFIX = 'grammar:';
const SAMPLE_PREFIX = 'sample:';

/** Whether `name` has the syntax of a reference to something other than a saved language or a file. */
export const isReservedName = (name: string): boolean =>
  isBuiltInReference(name) ||
  [RUN_PREFIX, GRAMMAR_PREFIX, SAMPLE_PREFIX, TYPOLOGY_PREFIX].some((prefix) => name.startsWith(prefix)) ||
  parseVersionReference(name) !== undefined;

export const loadConditionLanguage = (
  archive: Archive,
  { faces, language, title, description }: LanguageVersion,
): Language => ({
  ...(loadDocumentValue(archive, faces) as LanguageData),
  name: language,
  title,
  description,
});

export const loadProblemOptions = (archive: Archive, { constraintDocument, changes }: Condition): ProblemOptions => ({
  ...changes,
  constraints: constraintDocument
    ? (loadDocumentValue(archive, constraintDocument) as ConstraintSet)
    : getConstraintSet(DEFAULT_CONSTRAINT_SET),
});

/** Adds to the options of the run's condition those that determine its own data. */
export const loadRunProblemOptions = (archive: Archive, run: Run): ProblemOptions =>
  loadProblemOptions(archive, { ...run.condition, changes: getRunOverrides(run) });

const resolveRunCondition = ({ archive }: AppContext, reference: string): Condition =>
  loadRun(archive, reference.slice(RUN_PREFIX.length)).condition;

function loadLearnedLanguage({ archive }: AppContext, idPrefix: string): Language {
  const run = loadRun(archive, idPrefix);
  const { id, condition, outcome } = run;
  const languageData = buildLearnedLanguage(
    loadConditionLanguage(archive, condition),
    loadRunProblemOptions(archive, run),
    outcome,
  );
  if (!languageData)
    throw new InputError(`Run ${idPrefix} has no grammar or acceptor that assigns stress to arbitrary word shapes.`);
  const title = `${condition.learner} on ${condition.language}`;
  return {
    name: GRAMMAR_PREFIX + abbreviateId(id),
    title,
    description: `${languageData.grammar ? 'The best candidates under the grammar' : 'The words of the acceptor'} that run ${id} learned.`,
    ...languageData,
  };
}

function loadSampleLanguage({ archive }: AppContext, idPrefix: string): Language {
  const run = loadRun(archive, idPrefix);
  const language = loadConditionLanguage(archive, run.condition);
  const sample = drawRunSample(language, getRunOverrides(run));
  if (!sample) throw new InputError(`Run ${idPrefix} did not learn from a sample of its language.`);
  return {
    name: SAMPLE_PREFIX + abbreviateId(run.id),
    title: `A sample of ${language.name}`,
    description: `The ${formatCount(sample.tokenCount, 'token')} that run ${run.id} heard.`,
    ...convertSampleToLanguage(language, sample),
  };
}

/** `isChanged` is whether `name` now refers to different content. */
const createMissingVersionError = ({ name, hash }: VersionReference, isChanged: boolean): InputError =>
  new InputError(
    `This archive has no "${formatVersionReference(name, hash)}". ${
      isChanged
        ? `"${name}" has different content; omit "@${hash}" to use that.`
        : 'Use the archive that has its runs, or the directory that has its file.'
    }`,
  );

/** Returns the one language that `name` refers to now, or undefined if there is none. */
export function findCurrentLanguage(context: AppContext, name: string): Language | undefined {
  const languages = catchInputError(() => findNamedLanguages(context, name)).value;
  return languages?.length === 1 ? languages[0] : undefined;
}

function resolveLanguageVersion(context: AppContext, reference: VersionReference): Language {
  const currentLanguage = findCurrentLanguage(context, reference.name);
  if (currentLanguage && createLanguageDocument(currentLanguage).hash.startsWith(reference.hash))
    return currentLanguage;
  const version = findLanguageVersion(context.archive, reference.name, reference.hash);
  if (!version) throw createMissingVersionError(reference, currentLanguage !== undefined);
  return loadConditionLanguage(context.archive, version);
}

/** Looks up `name` as a loaded file, a built-in suite or stress code, a saved language, a typology's languages, or a run's. */
function findNamedLanguages(context: AppContext, name: string): Language[] | undefined {
  const fileLanguage = context.loadedFiles.languages.get(name);
  if (fileLanguage) return [fileLanguage];
  if (isBuiltInReference(name))
    return parseVersionReference(name) || getOriginalName(name) !== name ? undefined : resolveBuiltInLanguages(name);
  const { archive } = context;
  const savedItem = listSavedItems(archive, 'language').find((item) => item.name === name);
  if (savedItem) return [loadConditionLanguage(archive, { ...savedItem, language: name, faces: savedItem.document })];
  if (name.startsWith(TYPOLOGY_PREFIX))
    return parseVersionReference(name) ? undefined : resolveTypologyLanguages(archive, name);
  if (name.startsWith(RUN_PREFIX)) return [loadConditionLanguage(archive, resolveRunCondition(context, name))];
  if (name.startsWith(SAMPLE_PREFIX))
    return parseVersionReference(name) ? undefined : [loadSampleLanguage(context, name.slice(SAMPLE_PREFIX.length))];
  return name.startsWith(GRAMMAR_PREFIX)
    ? [loadLearnedLanguage(context, name.slice(GRAMMAR_PREFIX.length))]
    : undefined;
}

/**
 * Resolves `reference` as a name or a version. The name of a missing file or a removed language is not resolved to its
 * archived copy, which may be out of date; the error gives that copy's reference.
 */
export function resolveLanguages(context: AppContext, reference: string): Language[] {
  const namedLanguages = findNamedLanguages(context, reference);
  if (namedLanguages) return namedLanguages;
  const versionReference = parseVersionReference(reference);
  if (versionReference) return [resolveLanguageVersion(context, versionReference)];
  const versions = listLanguageVersions(context.archive, [reference]);
  if (versions.length === 0) throw createUnknownLanguageError(reference);
  if (versions.length === 1 && isBuiltInReference(reference))
    return [loadConditionLanguage(context.archive, versions[0])];
  const choices = versions.map((version) => `"${formatLanguageReference(version)}"`);
  throw new InputError(
    `There is no language or file "${reference}". For the copy that earlier runs used, write ${formatList(choices, 3, 'or')}.`,
  );
}

export const removeDuplicateLanguages = (languages: readonly Language[]): Language[] => [
  ...new Map(
    languages.map((language) => [`${createLanguageDocument(language).hash} ${language.name}`, language]),
  ).values(),
];

export const resolveLanguageList = (context: AppContext, references: readonly string[]): Language[] =>
  removeDuplicateLanguages(references.flatMap((reference) => resolveLanguages(context, reference)));

export function resolveLanguage(context: AppContext, reference: string): Language {
  const languages = resolveLanguages(context, reference);
  if (languages.length > 1)
    throw new InputError(`${reference} is ${languages.length} languages. Exactly one is required.`);
  return languages[0];
}

function resolveConstraintSetVersion(context: AppContext, reference: VersionReference): ConstraintSet {
  const archivedHash = findConstraintSetHash(context.archive, reference.hash);
  if (archivedHash !== undefined) return loadDocumentValue(context.archive, archivedHash) as ConstraintSet;
  const currentSet = catchInputError(() => resolveConstraintSet(context, reference.name)).value;
  if (currentSet && createDocument(currentSet).hash.startsWith(reference.hash)) return currentSet;
  throw createMissingVersionError(reference, currentSet !== undefined);
}

/** Resolves `reference` as a loaded file, a version, a run's constraint set, a saved set or a built-in set. */
export function resolveConstraintSet(context: AppContext, reference: string): ConstraintSet {
  const fileConstraintSet = context.loadedFiles.constraints.get(reference);
  if (fileConstraintSet) return fileConstraintSet;
  const versionReference = parseVersionReference(reference);
  if (versionReference) return resolveConstraintSetVersion(context, versionReference);
  if (reference.startsWith(RUN_PREFIX))
    return loadProblemOptions(context.archive, resolveRunCondition(context, reference)).constraints;
  if (reference === DEFAULT_CONSTRAINT_SET) return getConstraintSet(reference);
  const savedItem = listSavedItems(context.archive, 'constraints').find(({ name }) => name === reference);
  if (!savedItem) return getConstraintSet(reference);
  // A merge can save a set under a name other than the one in its document.
  return { ...(loadDocumentValue(context.archive, savedItem.document) as ConstraintSet), name: savedItem.name };
}
