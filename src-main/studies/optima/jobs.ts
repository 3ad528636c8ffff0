import { computeAnalyses, type RestartResult } from './model/analyses.ts';
import { createLossFunction, createBoundedObjective } from '../../analysis/bounded-objective.ts';
import { computeLossProfile, computeLossGrid, type LossProfile, type LossGrid } from './model/loss-sampling.ts';
import type { AnalysisDistribution } from './model/proportion-changes.ts';
import type { Grammar } from '../../grammar/grammar.ts';
import { maxEntSettings } from '../../learners/maxent/settings.ts';
import type { WorkerCondition } from '../../execution/worker-condition.ts';
import { getConditionProblem } from '../../execution/training-data.ts';

export function runOptimaSurvey({
  workerCondition,
  restarts,
}: {
  workerCondition: WorkerCondition;
  restarts: RestartResult[];
}): AnalysisDistribution {
  const problem = getConditionProblem(workerCondition);
  const hasOptimizerFits = restarts.every(({ outcome }) => outcome.kind === 'weights' && outcome.fit);
  const objective = hasOptimizerFits
    ? createBoundedObjective(problem, maxEntSettings.strip().parse(workerCondition.settings))
    : undefined;
  return { inputs: problem.inputs.map(({ name }) => name), analyses: computeAnalyses(problem, restarts, objective) };
}

/** The constraint values of two runs, with the condition of the first. */
export interface InterpolationRequest {
  readonly workerCondition: WorkerCondition;
  readonly model: Grammar['model'];
  readonly from: readonly number[];
  readonly to: readonly number[];
}

export const runLossLineJob = ({ workerCondition, model, from, to }: InterpolationRequest): LossProfile =>
  computeLossProfile(createLossFunction(getConditionProblem(workerCondition), model), from, to);

export const runLossGridJob = ({
  workerCondition,
  model,
  from,
  to,
  axes,
}: InterpolationRequest & { axes: readonly number[] }): LossGrid =>
  computeLossGrid(createLossFunction(getConditionProblem(workerCondition), model), from, to, axes);
