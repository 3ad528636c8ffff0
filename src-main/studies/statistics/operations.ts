import { z } from 'zod';
import {
  bootstrapSettings,
  crossValidationSettings,
  hasLikelihood,
  hasStatistics,
  dropTestSettings,
  predictionSettings,
} from './model/settings.ts';
import { loadRun } from '../../archive/runs.ts';
import { serializeRunCondition } from '../../execution/worker-condition.ts';
import type { FittedRun } from './jobs.ts';
import { abbreviateId } from '../../text/format-text.ts';
import { addErrorContext, InputError } from '../../text/input-error.ts';
import { hasGrammar } from '../../learners/outcome.ts';
import { SIDE_LABELS } from '../../presentation/format-comparison.ts';
import {
  loadConditionLanguage,
  loadRunProblemOptions,
  resolveConstraintSet,
  resolveLanguage,
} from '../../service/references.ts';
import { defineOperation } from '../../service/operation.ts';
import type { AppContext } from '../../service/app-context.ts';

function loadFittedRun({ archive }: AppContext, idPrefix: string, seed?: number): FittedRun & { seed: number } {
  const run = loadRun(archive, idPrefix);
  const { outcome, condition } = run;
  if (!hasLikelihood(outcome)) {
    throw new InputError(
      `Statistics require MaxEnt weights, and run ${abbreviateId(run.id)} of ${condition.learner} has none.`,
    );
  }
  if (!hasStatistics(run)) {
    throw new InputError(
      `Statistics require the data that were fitted, and the last sample of the chain ${abbreviateId(run.id)} is not archived.`,
    );
  }
  return {
    workerCondition: serializeRunCondition(archive, run),
    weights: outcome.weights,
    seed: seed ?? run.seed,
  };
}

/** Returns the likelihood, information criteria, predictions, and identifiability of each weight. */
export const getFitStatistics = defineOperation(z.strictObject({ id: z.string() }), (context, input, signal) =>
  context.interactivePool.runJob('statistics', 'computeFitReport', loadFittedRun(context, input.id), signal),
);

export const getConstraintTests = defineOperation(
  dropTestSettings.extend({ id: z.string() }),
  (context, input, signal) =>
    context.interactivePool.runJob(
      'statistics',
      'runDropTests',
      { ...input, ...loadFittedRun(context, input.id, input.seed) },
      signal,
    ),
);

export const getCrossValidation = defineOperation(
  crossValidationSettings.extend({ id: z.string() }),
  (context, input, signal) =>
    context.interactivePool.runJob(
      'statistics',
      'crossValidateRun',
      { ...input, ...loadFittedRun(context, input.id, input.seed) },
      signal,
    ),
);

export const getBootstrap = defineOperation(bootstrapSettings.extend({ id: z.string() }), (context, input, signal) =>
  context.interactivePool.runJob(
    'statistics',
    'bootstrapRun',
    { ...input, ...loadFittedRun(context, input.id, input.seed) },
    signal,
  ),
);

/** Compares two MaxEnt runs as models. Returns null if their data differ. */
export const getModelComparison = defineOperation(
  z.strictObject({ ids: z.tuple([z.string(), z.string()]) }),
  (context, { ids }, signal) =>
    context.interactivePool.runJob(
      'statistics',
      'compareRuns',
      ids.map((id, index) => ({ ...loadFittedRun(context, id), label: SIDE_LABELS[index] })),
      signal,
    ),
);

const predictionRequest = predictionSettings
  .extend({
    id: z.string(),
    language: z.string().optional(),
    file: z.strictObject({ name: z.string(), base64: z.base64() }).optional(),
  })
  .refine(({ language, file }) => language === undefined || !file, 'Expected either a language or a file');

/** Evaluates a run's grammar on `language` or `file`, or by default on its own language. */
export const getPredictions = defineOperation(
  predictionRequest,
  (context, { id, language, file, constraints, ...options }, signal) => {
    const run = loadRun(context.archive, id);
    const { id: runId, outcome, condition } = run;
    if (!hasGrammar(outcome)) {
      throw new InputError(
        `Predictions require weights or a ranking, and run ${abbreviateId(runId)} of ${condition.learner} has neither.`,
      );
    }
    const trained = {
      language: loadConditionLanguage(context.archive, condition),
      options: loadRunProblemOptions(context.archive, run),
      outcome,
      settings: condition.settings,
    };
    const target = {
      ...options,
      language: addErrorContext({ setting: 'language' }, () =>
        language === undefined ? undefined : resolveLanguage(context, language),
      ),
      constraintSet: addErrorContext({ setting: 'constraints' }, () =>
        constraints === undefined ? undefined : resolveConstraintSet(context, constraints),
      ),
    };
    return context.interactivePool.runJob('statistics', 'predictForms', { trained, target, file }, signal);
  },
);
