/** Operations that find the runs related to a run or a request, and execute those that the archive lacks. */
import { z } from 'zod';
import type { Condition, StoredCondition } from '../../archive/conditions.ts';
import { loadExperiment } from '../../archive/experiments.ts';
import { findRunSummaries, loadRun, summarizeConditions, type Run } from '../../archive/runs.ts';
import { buildExperimentPlan } from '../../execution/plan.ts';
import { createConditionSerializer, getBatchJobGroup } from '../../execution/worker-condition.ts';
import { VERSION } from '../../execution/version.ts';
import { byHandLearner } from '../../learners/by-hand.ts';
import type { Outcome } from '../../learners/outcome.ts';
import { defineOperation } from '../operation.ts';
import {
  getRelatedRunFilter,
  getSourceRunId,
  hasLearnerSettings,
  runInteractiveExperiment,
  runRelatedExperiment,
} from '../related-experiment.ts';
import { experimentRequest, resolveExperimentRequest } from '../request.ts';
import { serializeRun, type RunRecord } from '../run-record.ts';
import { matchesStoredFields } from '../stored-fields.ts';
import type { AppContext } from '../app-context.ts';

const idRequest = z.strictObject({ id: z.string() });

/**
 * Executes a run again with its stored seed and settings, and reports the fields that differ. Does not write to the
 * archive.
 */
export const repeatRun = defineOperation(idRequest, async (context, { id }, signal) => {
  const archivedRun = loadRun(context.archive, id);
  const batch = {
    workerCondition: createConditionSerializer(context.archive)(archivedRun.condition),
    runNumbers: [archivedRun.number],
  };
  const [result] = await context.interactivePool.runJob(
    getBatchJobGroup(archivedRun.condition),
    'runBatch',
    batch,
    signal,
  );
  const repeatedRun = {
    ...archivedRun,
    ...result,
    trajectory: undefined,
    outcome: JSON.parse(result.outcome) as Outcome,
  };
  const [archivedRecord, repeatedRecord] = [
    archivedRun,
    { ...repeatedRun, milliseconds: archivedRun.milliseconds },
  ].map(serializeRun);
  const differences = (Object.keys({ ...archivedRecord, ...repeatedRecord }) as (keyof RunRecord)[])
    .filter((field) => !matchesStoredFields(archivedRecord[field], repeatedRecord[field]))
    .map((field) => ({ field, archived: archivedRecord[field], now: repeatedRecord[field] }));
  const identical = matchesStoredFields(archivedRun.outcome, repeatedRun.outcome);
  return {
    run: repeatedRun satisfies Run,
    identical,
    // With an identical outcome, a difference can only be a field that the archiving version did not store.
    differences: identical ? [] : differences,
    versions: { archived: archivedRun.version, now: VERSION },
  };
});

const getOriginalRunId = ({ archive }: AppContext, { learner, experiment }: StoredCondition): string | undefined =>
  learner === byHandLearner.name ? getSourceRunId(loadExperiment(archive, experiment).request) : undefined;

/**
 * Archives user-edited weights as a run on the problem of the original run `id`. If that run already has an analysis with
 * these weights, returns the id of that analysis.
 */
export const saveAnalysis = defineOperation(
  idRequest.extend({ ...byHandLearner.settings.shape, title: z.string().optional() }),
  async (context, { id, title, ...settings }) => {
    const run = loadRun(context.archive, id);
    const learner = { name: byHandLearner.name, settings };
    const filter = { ...getRelatedRunFilter(context.archive, run.condition), learner: learner.name };
    const existingAnalysis = findRunSummaries(context.archive, { filter }).find(
      ({ condition }) => hasLearnerSettings(condition, learner) && getOriginalRunId(context, condition) === run.id,
    );
    if (existingAnalysis) return { id: existingAnalysis.id };
    const experiment = await runRelatedExperiment(context, run, {
      learners: [learner],
      title: title ?? `Hand-made analysis of ${run.condition.language}`,
    });
    return { id: findRunSummaries(context.archive, { filter: { experiment } })[0].id };
  },
);

/** Returns the run from which the analysis `id` was saved. Null for any other run, or if the archive lacks the original. */
export const findOriginalRun = defineOperation(idRequest, (context, { id }) => {
  const originalId = getOriginalRunId(context, loadRun(context.archive, id).condition);
  if (originalId === undefined) return null;
  return findRunSummaries(context.archive, { filter: { ids: [originalId] } }).at(0) ?? null;
});

/**
 * Returns a run of the request's first condition, and runs the request if the archive has none. Runs match by the
 * content of their language and constraints and by their settings, whatever their title or seed.
 */
export const findOrCreateRun = defineOperation(experimentRequest, async (context, request, signal) => {
  const [expectedCondition] = buildExperimentPlan(resolveExperimentRequest(context, request)).conditions;
  const { language, learner, settings } = expectedCondition;
  const getProblemKey = ({ faces, constraintDocument, changes }: Condition): string =>
    JSON.stringify([faces, constraintDocument, changes]);
  const matchingSummary = summarizeConditions(context.archive, { language, learner }).find(
    ({ condition }) =>
      getProblemKey(condition) === getProblemKey(expectedCondition) &&
      hasLearnerSettings(condition, { name: learner, settings }),
  );
  const filter = matchingSummary
    ? { condition: matchingSummary.condition.key }
    : { experiment: await runInteractiveExperiment(context, request, signal) };
  return { id: findRunSummaries(context.archive, { filter, limit: 1 })[0].id };
});
