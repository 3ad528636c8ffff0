/** Resolves the `targets` of an export request. */
import { createLanguageDocument } from '../../archive/documents.ts';
import { findIdsByPrefix } from '../../archive/ids.ts';
import type { RunFilter } from '../../archive/run-filter.ts';
import { countRuns, loadRun, type Run } from '../../archive/runs.ts';
import { listSavedItems } from '../../archive/saved-items.ts';
import type { ExportTarget } from '../../presentation/export/export-target.ts';
import { DEFAULT_CONSTRAINT_SET } from '../../grammar/constraints/constraint-set.ts';
import { formatVersionReference } from '../../languages/version-reference.ts';
import { InputError } from '../../text/input-error.ts';
import { completeRun } from '../complete-run.ts';
import { resolveLanguage, resolveLanguages, loadConditionLanguage, loadRunProblemOptions } from '../references.ts';
import { resolveProblemOptions } from '../problem-settings.ts';
import { buildIdFilter, expandLanguageReference, findTypologyTarget, narrowFilterToAny } from '../run-targets.ts';
import type { AppContext } from '../app-context.ts';
import { createRunRedactor } from './paths.ts';
import type { ExportRequest } from './request.ts';

export const isUserLanguage = ({ archive, loadedFiles }: AppContext, target: string): boolean =>
  loadedFiles.languages.has(target) || listSavedItems(archive, 'language').some(({ name }) => name === target);

/** A language name takes precedence over an id with the same prefix. */
export function classifyExportTarget(context: AppContext, target: string): 'language' | 'run' | 'experiment' {
  const { archive } = context;
  if (isUserLanguage(context, target) || !/^[\da-f]+$/i.test(target)) return 'language';
  if (findTypologyTarget(archive, target))
    throw new InputError(`${target} is a factorial typology. Its only format is archive.`, { setting: 'format' });
  const kinds = ['run', 'trashed run', 'experiment'] as const;
  if (kinds.every((kind) => findIdsByPrefix(archive, kind, target).length === 0))
    throw new InputError(`There is no language, run or experiment "${target}" in this archive.`);
  return buildIdFilter(archive, target).ids ? 'run' : 'experiment';
}

export function createRunExportTarget({ archive }: AppContext, run: Run): ExportTarget {
  const { id, condition, outcome } = completeRun(archive, run);
  return {
    label: `${condition.learner} on ${condition.language} (run ${id})`,
    runId: id,
    language: loadConditionLanguage(archive, condition),
    problemOptions: loadRunProblemOptions(archive, run),
    settings: condition.settings,
    outcome,
  };
}

export function resolveExportTarget(context: AppContext, target: string, request: ExportRequest): ExportTarget {
  const kind = classifyExportTarget(context, target);
  if (kind === 'experiment') {
    throw new InputError(
      `${target} is an experiment. Its formats are report, results-csv, weights-csv, results-json and archive.`,
      { setting: 'format' },
    );
  }
  if (kind === 'language') {
    const language = resolveLanguage(context, target);
    const label = language.title === language.name ? language.name : `${language.title} (${language.name})`;
    return { label, language, problemOptions: resolveProblemOptions(context, request) };
  }
  const { constraints, shapes, frequencies, without } = request;
  if (constraints !== DEFAULT_CONSTRAINT_SET || (shapes ?? frequencies ?? without) !== undefined) {
    throw new InputError(
      `A run keeps its own constraints, shapes and frequencies. "run:${target}" names its language.`,
    );
  }
  return createRunExportTarget(context, createRunRedactor(context.archive)(loadRun(context.archive, target)));
}

function buildTargetFilter(context: AppContext, target: string): RunFilter {
  const { archive, loadedFiles } = context;
  if (classifyExportTarget(context, target) !== 'language') return buildIdFilter(archive, target);
  const fileLanguage = loadedFiles.languages.get(target);
  // Another file of the same name may hold other words.
  if (fileLanguage) return { languageHash: createLanguageDocument(fileLanguage).hash };
  const archivedFilter = { languageFamily: expandLanguageReference(target) };
  if (countRuns(archive, archivedFilter) > 0) return archivedFilter;
  return {
    language: resolveLanguages(context, target).map((language) =>
      formatVersionReference(language.name, createLanguageDocument(language).hash),
    ),
  };
}

/**
 * Returns a filter for the runs that belong to any of `targets` and match `filter`. Throws `InputError` if there are
 * none.
 */
export function resolveExportFilter(context: AppContext, { targets, filter }: ExportRequest): RunFilter {
  const targetFilters = targets.map((target) => buildTargetFilter(context, target));
  const combinedFilter = narrowFilterToAny(context.archive, filter, targetFilters);
  if (countRuns(context.archive, combinedFilter) === 0)
    throw new InputError('No runs match, so there is nothing to export.');
  return combinedFilter;
}
