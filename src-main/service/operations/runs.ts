import { z } from 'zod';
import { applyAnnotation, listTags, loadNote, storeNoteEdit } from '../../archive/annotations.ts';
import { loadRunResult } from '../../archive/results.ts';
import { runFilterSchema } from '../../archive/run-filter.ts';
import {
  countRuns,
  getMaxRunKey,
  RUN_ORDERS,
  listFilterOptions,
  findRunSummaries,
  loadRun,
  summarizeConditions,
} from '../../archive/runs.ts';
import { runIfSelectionUnchanged, summarizeSelection } from '../../archive/selection.ts';
import { moveRunsToTrash, purgeTrashedRuns, restoreTrashedRuns } from '../../archive/trash.ts';
import { decodeTrajectory } from '../../learners/trajectory.ts';
import { completeRun, listLabeledRuns } from '../complete-run.ts';
import { defineOperation } from '../operation.ts';
import { loadConditionLanguage, loadRunProblemOptions } from '../references.ts';

const filterRequest = z.strictObject({ filter: runFilterSchema.default({}) });

const pageRequest = filterRequest.extend({
  sort: z.enum(RUN_ORDERS).default('created'),
  descending: z.boolean().default(false),
  offset: z.int().min(0).default(0),
  limit: z.int().min(0).max(100_000).default(100),
});

export const listRuns = defineOperation(pageRequest, ({ archive }, query) => ({
  total: countRuns(archive, query.filter),
  maxKey: getMaxRunKey(archive),
  rows: listLabeledRuns(archive, query),
}));

export const listRunIds = defineOperation(pageRequest, ({ archive }, query) =>
  findRunSummaries(archive, query).map(({ id }) => id),
);

/** Returns the run and success counts of each condition that has matching runs. */
export const getConditionSummaries = defineOperation(filterRequest, ({ archive }, { filter }) =>
  summarizeConditions(archive, filter),
);

export const getFilterOptions = defineOperation(z.strictObject({}), ({ archive }) => listFilterOptions(archive));

export const getArchiveSummary = defineOperation(z.strictObject({}), ({ archive, archivePath }) => ({
  path: archivePath,
  runs: countRuns(archive, {}),
}));

/**
 * Returns a run with its trajectory, and the language and problem options from which `buildProblem` rebuilds its
 * problem.
 */
export const getRun = defineOperation(z.strictObject({ id: z.string() }), ({ archive }, { id }) => {
  const run = completeRun(archive, loadRun(archive, id));
  const { condition } = run;
  return {
    run,
    language: loadConditionLanguage(archive, condition),
    setup: loadRunProblemOptions(archive, run),
    trajectory: decodeTrajectory(loadRunResult(archive, run.id).trajectory, condition.constraints.length),
  };
});

const noteSchema = z.string().max(1_000_000);
const tagsSchema = z.array(z.string().trim().min(1).max(100)).optional();

export const annotateRuns = defineOperation(
  z.strictObject({
    filter: runFilterSchema,
    starred: z.boolean().optional(),
    note: noteSchema.optional(),
    addTags: tagsSchema,
    removeTags: tagsSchema,
  }),
  ({ archive }, { filter, ...annotation }) => applyAnnotation(archive, filter, annotation),
);

export const getNote = defineOperation(z.strictObject({ id: z.string() }), ({ archive }, { id }) => ({
  note: loadNote(archive, id),
}));

/** Saves a note that was edited from one of `baseNotes`, without overwriting what another client has written since. */
export const saveNote = defineOperation(
  z.strictObject({ id: z.string(), text: noteSchema, baseNotes: z.array(z.string()) }),
  ({ archive }, { id, text, baseNotes }) => ({ note: storeNoteEdit(archive, id, text, baseNotes) }),
);

/** Counts the matching runs, and lists their tags and the ids of the first two. */
export const getSelectionSummary = defineOperation(filterRequest, ({ archive }, { filter }) => ({
  ...summarizeSelection(archive, filter),
  tags: listTags(archive, filter),
  firstIds: findRunSummaries(archive, { filter, limit: 2 }).map(({ id }) => id),
}));

/** With the `fingerprint` from `getSelectionSummary`, the request fails unless `filter` still matches the same runs. */
const selectionRequest = z.strictObject({ filter: runFilterSchema, fingerprint: z.string().optional() });

/** Moves the matching runs to the Trash. Pass the returned `deletion` to `restoreRuns` to undo it. */
export const deleteRuns = defineOperation(
  selectionRequest.extend({ keepAnnotated: z.boolean().default(false) }),
  ({ archive }, { keepAnnotated, ...selection }) =>
    runIfSelectionUnchanged(archive, selection, () =>
      moveRunsToTrash(archive, keepAnnotated ? { ...selection.filter, annotated: false } : selection.filter),
    ),
);

/** Erases the matching runs that are in the Trash from the file. */
export const purgeRuns = defineOperation(selectionRequest, ({ archive }, selection) => {
  const result = runIfSelectionUnchanged(archive, selection, () => purgeTrashedRuns(archive, selection.filter));
  archive.compact();
  return result;
});

/** Restores the runs in the Trash that match `filter`, or those of one `deletion`. */
export const restoreRuns = defineOperation(
  filterRequest.extend({ deletion: z.string().optional() }),
  ({ archive }, { filter, deletion }) => ({ count: restoreTrashedRuns(archive, filter, deletion) }),
);
