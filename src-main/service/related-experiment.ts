/** Small experiments that a screen starts and waits for, and the lookup of runs that make them unnecessary. */
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { Archive } from '../archive/archive.ts';
import { findConditionWithOverrides, type Condition, type StoredCondition } from '../archive/conditions.ts';
import type { RunFilter } from '../archive/run-filter.ts';
import type { Run } from '../archive/runs.ts';
import type { LearnerSelection } from '../execution/plan.ts';
import { removeSampling } from '../languages/conversions.ts';
import { getLearner } from '../learners/registry.ts';
import { createExperiment, resolveExperimentRequest, experimentRequest, type ExperimentRequest } from './request.ts';
import type { AppContext } from './app-context.ts';

export type ExperimentOverrides = Pick<z.input<typeof experimentRequest>, 'learners' | 'runs' | 'title' | 'seed'>;

/** Runs an experiment on the interactive pool, so that it does not queue behind other experiments. Returns its id. */
export async function runInteractiveExperiment(
  context: AppContext,
  request: ExperimentRequest,
  signal?: AbortSignal,
): Promise<string> {
  const experimentId = createExperiment(context, resolveExperimentRequest(context, request));
  await context.executeExperiment(experimentId, { signal, isInteractive: true });
  return experimentId;
}

/**
 * Runs a new experiment with the language, constraints and problem overrides of an archived run, and returns its id.
 * For a sampled run, it uses the whole language, since it could not draw the same sample.
 */
export function runRelatedExperiment(
  context: AppContext,
  { id, condition }: Run,
  overrides: ExperimentOverrides,
  signal?: AbortSignal,
): Promise<string> {
  const problemRequest = { languages: [`run:${id}`], constraints: `run:${id}`, ...removeSampling(condition.changes) };
  return runInteractiveExperiment(context, experimentRequest.parse({ ...problemRequest, ...overrides }), signal);
}

/** Returns the filter of the runs that have the problem of `runRelatedExperiment`, given the run's `condition`. */
export function getRelatedRunFilter(archive: Archive, condition: StoredCondition): RunFilter {
  const conditionKey = findConditionWithOverrides(archive, condition, removeSampling(condition.changes));
  return conditionKey === undefined ? { ids: [] } : { sameProblemAs: conditionKey };
}

/** Returns the id of the run whose problem the experiment with the stored `request` reused, if there is one. */
export function getSourceRunId(request: unknown): string | undefined {
  const reference = experimentRequest.safeParse(request).data?.languages[0];
  return reference?.match(/^run:(.+)$/)?.[1];
}

/** Whether `condition` has the learner `name` with `settings`. A setting that either omits has its default value. */
export function hasLearnerSettings(condition: Condition, { name, settings = {} }: LearnerSelection): boolean {
  const schema = getLearner(name).settings;
  return (
    condition.learner === name && isDeepStrictEqual(schema.safeParse(condition.settings).data, schema.parse(settings))
  );
}
