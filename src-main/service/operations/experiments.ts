import { z } from 'zod';
import { createVariantLabeler, getLanguageKey } from '../../analysis/condition-groups.ts';
import type { Archive } from '../../archive/archive.ts';
import { loadConditions, type StoredCondition } from '../../archive/conditions.ts';
import { loadAllExperiments, loadExperiment, type Experiment } from '../../archive/experiments.ts';
import { loadOutcomeStatistics } from '../../archive/outcome-statistics.ts';
import { summarizeConditions, type ConditionSummary } from '../../archive/runs.ts';
import { isVariableCondition } from '../../archive/variable-data.ts';
import { buildExperimentPlan } from '../../execution/plan.ts';
import { describeActiveRun } from '../../execution/run-progress.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { describeSampleTotals } from '../../presentation/format-sample.ts';
import { abbreviateId } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import { formatCommandLine, formatExperimentCommand } from '../command-line.ts';
import { defineOperation } from '../operation.ts';
import { pinReferences } from '../repeat-request.ts';
import { createExperiment, resolveExperimentRequest, experimentRequest, type ExperimentRequest } from '../request.ts';
import { summarizeExperimentVerifications } from '../verification-summary.ts';

const idRequest = z.strictObject({ id: z.string() });

/** Validates a request in the same way as `startExperiment`, without writing to the archive. */
export const previewExperiment = defineOperation(experimentRequest, (context, request) => {
  context.experimentPool.startWorkers();
  const design = resolveExperimentRequest(context, request);
  const { title, conditions } = buildExperimentPlan(design);
  const languageCount = new Set(conditions.map(getLanguageKey)).size;
  return {
    title,
    languages: languageCount,
    /** The number of combinations of a learner, its settings and the training data's settings. */
    variants: design.parts.length * request.learners.length,
    runs: sumValues(conditions.map(({ runs }) => runs)),
    commandLine: formatCommandLine(request),
  };
});

/** Starts an experiment and returns immediately. `getExperiment` reports its progress. */
export const startExperiment = defineOperation(experimentRequest, (context, request) => {
  const id = createExperiment(context, resolveExperimentRequest(context, request));
  void context.executeExperiment(id);
  return { id };
});

/** Runs an experiment, and resolves when it has finished. */
export const runExperiment = defineOperation(experimentRequest, async (context, request, signal) => {
  const id = createExperiment(context, resolveExperimentRequest(context, request));
  await context.executeExperiment(id, { signal });
  return { id };
});

export const resumeExperiment = defineOperation(idRequest, (context, { id }) => void context.executeExperiment(id));

export const cancelExperiment = defineOperation(idRequest, async (context, input) => {
  const { id, status } = loadExperiment(context.archive, input.id);
  if (!(await context.cancelExperiment(id)) && status === 'running') {
    throw new InputError(`Another Ictus process is running experiment ${abbreviateId(id)}. Cancel it in that process.`);
  }
});

export interface ExperimentDetails extends Experiment {
  /** Null for a study that has a request of its own, such as a paper's experiment. */
  readonly request: ExperimentRequest | null;
  /** `request`, with references to the versions that it ran on. */
  readonly pinnedRequest: ExperimentRequest | null;
  readonly commandLine: string | null;
  readonly conditions: readonly StoredCondition[];
  /** One for each condition that has saved runs. */
  readonly conditionSummaries: readonly ConditionSummary[];
  /** The message of the error that stopped the experiment, if any. */
  readonly failure?: string;
  /** The progress within a slow run, or ''. */
  readonly activeRun: string;
}

export const getExperiment = defineOperation(idRequest, ({ archive, failureMessages }, { id }): ExperimentDetails => {
  const experiment = loadExperiment(archive, id);
  const request = experimentRequest.safeParse(experiment.request).data ?? null;
  const conditions = loadConditions(archive, experiment.id);
  return {
    ...experiment,
    request,
    pinnedRequest: request && pinReferences(request, conditions),
    commandLine: formatExperimentCommand(experiment, conditions),
    conditions,
    conditionSummaries: summarizeConditions(archive, { experiment: experiment.id }),
    failure: failureMessages.get(experiment.id),
    activeRun: describeActiveRun(archive, experiment.id),
  };
});

/** Describes the samples of each learner variant that draws them. */
function summarizeSamples(archive: Archive, { id, conditions }: ExperimentDetails): string[] {
  const sampledConditions = conditions.filter(({ changes }) => changes.tokens !== undefined);
  if (sampledConditions.length === 0) return [];
  const totalsByKey = new Map(loadOutcomeStatistics(archive, id).map((entry) => [entry.condition, entry.sampleTotals]));
  return [...Map.groupBy(sampledConditions, createVariantLabeler(conditions))].flatMap(([label, group]) => {
    const lines = describeSampleTotals(group.flatMap(({ key }) => totalsByKey.get(key) ?? []));
    return lines.length === 0 ? [] : `${label}: ${lines.join(' ')}`;
  });
}

/** Adds to `getExperiment` what only the window's report needs. */
export const getExperimentReport = defineOperation(idRequest, (context, input) => {
  const experiment = getExperiment(context, input);
  return {
    ...experiment,
    /** The keys of the conditions with saved runs on variable data. */
    variableConditionKeys: experiment.conditionSummaries
      .filter(({ condition }) => isVariableCondition(context.archive, condition))
      .map(({ condition }) => condition.key),
    /** Empty while the experiment runs, because it reads every outcome. */
    trainingSummaries:
      experiment.status === 'running'
        ? []
        : [
            ...summarizeSamples(context.archive, experiment),
            ...summarizeExperimentVerifications(context.archive, experiment.id),
          ],
  };
});

export type ExperimentProgress = Pick<ExperimentDetails, 'status' | 'saved' | 'planned' | 'activeRun'>;

/**
 * Returns an experiment's progress when it stops, or after `timeoutMs`. Only the timeout ends the wait for an experiment
 * that another process is running.
 */
export const waitForExperiment = defineOperation(
  idRequest.extend({ timeoutMs: z.int().min(0).max(60_000) }),
  async (context, { id: idPrefix, timeoutMs }, signal): Promise<ExperimentProgress> => {
    const { id, status: initialStatus } = loadExperiment(context.archive, idPrefix);
    if (initialStatus === 'running') await context.waitForTask(id, timeoutMs, signal);
    signal?.throwIfAborted();
    const { status, saved, planned } = loadExperiment(context.archive, id);
    return { status, saved, planned, activeRun: describeActiveRun(context.archive, id) };
  },
);

/** Lists the experiments, newest first. */
export const listExperiments = defineOperation(z.strictObject({}), ({ archive }) => loadAllExperiments(archive));
