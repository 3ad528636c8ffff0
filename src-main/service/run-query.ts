/** The settings with which a user lists runs, and the query and records that they give. */
import { z } from 'zod';
import type { Archive } from '../archive/archive.ts';
import type { RunFilter } from '../archive/run-filter.ts';
import { countRuns, findRuns, RUN_ORDERS, type RunQuery } from '../archive/runs.ts';
import { completeRun } from './complete-run.ts';
import { serializeRun, type RunRecord } from './run-record.ts';
import { expandLanguageReference } from './run-targets.ts';

export const runFilterSettings = z.strictObject({
  experiment: z.string().optional().describe('Only the runs of this experiment'),
  language: z
    .string()
    .optional()
    .describe('Only runs on this language, file, range or suite, in any version or variant'),
  learner: z.string().optional().describe('Only runs of this learner'),
  failed: z
    .boolean()
    .optional()
    .describe('Only runs that did not succeed, including those with no result or an inexact fit to variable data'),
  succeeded: z.boolean().optional().describe('Only successes, including fits that match every input of variable data'),
  starred: z.boolean().optional().describe('Only starred runs'),
  tag: z.string().optional().describe('Only runs with this tag'),
  search: z
    .string()
    .optional()
    .describe('Only runs with these words in their language, learner, settings, experiment, tags or note'),
});

export const runListSettings = z.strictObject({
  sort: z.enum(RUN_ORDERS).optional().describe('What to sort by; by default the time of creation'),
  descending: z.boolean().default(false).describe('Reverse the order'),
  limit: z.int().min(1).max(100_000).optional(),
});

export function buildRunFilter({
  failed,
  succeeded,
  language,
  ...filter
}: z.output<typeof runFilterSettings>): RunFilter {
  const languageFamily = language === undefined ? undefined : expandLanguageReference(language);
  return { ...filter, languageFamily, success: failed === succeeded ? undefined : succeeded === true };
}

/** In the default order, `limit` selects the newest runs. */
export function buildRunQuery(
  archive: Archive,
  filter: RunFilter,
  { sort, descending, limit }: z.output<typeof runListSettings>,
): RunQuery {
  const selectsNewest = limit !== undefined && sort === undefined && !descending;
  const offset = selectsNewest ? Math.max(0, countRuns(archive, filter) - limit) : 0;
  return { filter, sort, descending, offset, limit };
}

export const findRunRecords = (archive: Archive, query: RunQuery): IteratorObject<RunRecord> =>
  findRuns(archive, query).map((run) => serializeRun(completeRun(archive, run)));
