/** The solver's diagnosis of a failed run. */
import { z } from 'zod';
import { getDiagnosisOptions, type DiagnosisOptions } from '../../analysis/diagnosis.ts';
import { findRunSummaries, loadRun, type Run } from '../../archive/runs.ts';
import { createConditionSerializer } from '../../execution/worker-condition.ts';
import { solverLearner } from '../../learners/solver/learner.ts';
import { hasGrammar } from '../../learners/outcome.ts';
import { getSampleReport } from '../../learners/sampling/sample-report.ts';
import { buildFailureDiagnosis } from '../../presentation/format-solver.ts';
import { InputError } from '../../text/input-error.ts';
import { defineOperation } from '../operation.ts';
import { getRelatedRunFilter, runRelatedExperiment } from '../related-experiment.ts';

const idRequest = z.strictObject({ id: z.string() });

const getRunSolverOptions = ({ outcome, condition }: Run): DiagnosisOptions | undefined =>
  hasGrammar(outcome) ? getDiagnosisOptions(outcome, condition.settings) : undefined;

/**
 * Returns null unless the run is a failure of a constraint learner on categorical data. Does not write to the archive.
 */
export const diagnoseFailure = defineOperation(idRequest, async ({ archive, interactivePool }, { id }, signal) => {
  const run = loadRun(archive, id);
  const { condition } = run;
  const solverOptions = getRunSolverOptions(run);
  if (run.success || !solverOptions) return null;
  const workerCondition = createConditionSerializer(archive)({
    ...condition,
    learner: solverLearner.name,
    settings: { ...solverOptions },
  });
  const solverOutput = await interactivePool.runJob('learning', 'runSolverJob', workerCondition, signal);
  if (!solverOutput) return null;
  const { constraints, settings } = condition;
  return {
    ...solverOutput,
    ...buildFailureDiagnosis(solverOutput.answer, solverOptions, settings, getSampleReport(run.outcome)),
    model: solverOptions.model,
    constraints,
  };
});

/** Returns the id of a solver run with this run's problem and model, and creates one if the archive has none. */
export const findOrCreateSolverRun = defineOperation(idRequest, async (context, { id }, signal) => {
  const run = loadRun(context.archive, id);
  const solverOptions = getRunSolverOptions(run);
  if (!solverOptions) throw new InputError('This run has no weights or ranking, so the solver has no model to search.');
  const settings = solverLearner.settings.parse(solverOptions);
  const findSolverRunId = (): string | undefined =>
    findRunSummaries(context.archive, {
      filter: { ...getRelatedRunFilter(context.archive, run.condition), learner: solverLearner.name },
    }).find(({ condition }) => JSON.stringify(condition.settings) === JSON.stringify(settings))?.id;
  if (findSolverRunId() === undefined)
    await runRelatedExperiment(context, run, { learners: [{ name: solverLearner.name, settings }] }, signal);
  return { id: findSolverRunId() as string };
});
