/** Finds a successful run to compare with a failed one. */
import { z } from 'zod';
import type { StoredCondition } from '../../archive/conditions.ts';
import { findRuns, loadRun, summarizeConditions, type Run } from '../../archive/runs.ts';
import type { LearnerSelection } from '../../execution/plan.ts';
import { getLearner, LEARNERS } from '../../learners/registry.ts';
import { getConstraintValues } from '../../analysis/comparison.ts';
import { maxEntLearner } from '../../learners/maxent/maxent.ts';
import { hasGrammar, type Outcome } from '../../learners/outcome.ts';
import { hasSampleConflict } from '../../learners/sampling/sample-report.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { defineOperation } from '../operation.ts';
import { getRelatedRunFilter, hasLearnerSettings, runRelatedExperiment } from '../related-experiment.ts';
import type { AppContext } from '../app-context.ts';
import { diagnoseFailure } from './diagnosis.ts';

const MAX_COMPARED_RUN_COUNT = 5000;

/**
 * The total number of random restarts on a problem after each stage of a search. The lowest success rate among the
 * standard languages is about 1 in 50.
 */
const RESTART_COUNTS = [50, 550];

function computeSquaredDistance(from: Outcome, to: Outcome): number {
  if (!hasGrammar(from) || !hasGrammar(to)) return 0;
  const [fromValues, toValues] = [from, to].map(getConstraintValues);
  return fromValues.unit === toValues.unit
    ? sumValues(fromValues.values.map((value, constraintIndex) => (value - toValues.values[constraintIndex]) ** 2))
    : Number.MAX_VALUE;
}

function findNearestSuccessId(
  { archive }: AppContext,
  { id, condition, outcome }: Run,
  problemFilter = getRelatedRunFilter(archive, condition),
): string | undefined {
  const query = {
    filter: { ...problemFilter, success: true },
    descending: true,
    limit: MAX_COMPARED_RUN_COUNT,
  };
  const candidateRuns = findRuns(archive, query).filter((candidateRun) => candidateRun.id !== id);
  return Array.from(candidateRuns, (candidateRun) => ({
    id: candidateRun.id,
    learnerMismatch: +(candidateRun.condition.learner !== condition.learner),
    distance: computeSquaredDistance(outcome, candidateRun.outcome),
  }))
    .sort((first, second) => first.learnerMismatch - second.learnerMismatch || first.distance - second.distance)
    .at(0)?.id;
}

/** A stage of a search is complete when the archive has `runCount` runs of each of `learners` on the problem. */
interface SearchStage {
  readonly learners: readonly LearnerSelection[];
  readonly runCount: number;
}

function listSearchStages({ learner, settings }: StoredCondition): SearchStage[] {
  if (getLearner(learner).inputKind === 'sample') {
    const learners = LEARNERS.filter(({ inputKind }) => inputKind === 'sample').map(({ name }) => ({ name }));
    return [{ learners, runCount: 1 }];
  }
  const restartLearner = {
    name: maxEntLearner.name,
    settings: { ...(learner === maxEntLearner.name && settings), init: 'random' },
  };
  return RESTART_COUNTS.map((runCount) => ({ learners: [restartLearner], runCount }));
}

const countLearnerRuns = ({ archive }: AppContext, { condition }: Run, learner: LearnerSelection): number =>
  sumValues(
    summarizeConditions(archive, { ...getRelatedRunFilter(archive, condition), learner: learner.name })
      .filter((summary) => hasLearnerSettings(summary.condition, learner))
      .map(({ runs }) => runs),
  );

/** Executes the runs of `stage` that the archive lacks. */
async function completeSearchStage(
  context: AppContext,
  run: Run,
  { learners, runCount }: SearchStage,
  signal?: AbortSignal,
): Promise<void> {
  const getMissingCount = (learner: LearnerSelection): number => runCount - countLearnerRuns(context, run, learner);
  const incompleteLearners = learners.filter((learner) => getMissingCount(learner) > 0);
  if (incompleteLearners.length === 0) return;
  const overrides = {
    learners: incompleteLearners,
    runs: Math.max(...incompleteLearners.map(getMissingCount)),
    title: `Search for a success on ${run.condition.language}`,
  };
  await runRelatedExperiment(context, run, overrides, signal);
}

type SuccessSearchResult =
  | { readonly status: 'found'; readonly id: string }
  | { readonly status: 'no-grammar' }
  /** `attemptedRunCount` includes the runs of earlier searches. */
  | { readonly status: 'not-found'; readonly attemptedRunCount: number };

/**
 * Finds the successful run on the same problem with the nearest constraint values, preferring the same learner. If the
 * archive has none, and the solver does not prove that no grammar exists, runs experiments to find one. Repeating an
 * unsuccessful search adds no runs. For a sampled run, a success on another such sample is preferred to one on the
 * whole language.
 */
export const findNearestSuccess = defineOperation(
  z.strictObject({ id: z.string() }),
  async (context, { id }, signal): Promise<SuccessSearchResult> => {
    const run = loadRun(context.archive, id);
    const archivedSuccessId =
      findNearestSuccessId(context, run, { sameProblemAs: run.condition.key }) ?? findNearestSuccessId(context, run);
    if (archivedSuccessId !== undefined) return { status: 'found', id: archivedSuccessId };
    const hasLanguageConflict = run.outcome.kind === 'conflict' && !hasSampleConflict(run.outcome);
    if (hasLanguageConflict || (await diagnoseFailure(context, { id }, signal))?.representable === false)
      return { status: 'no-grammar' };
    const stages = listSearchStages(run.condition);
    for (const stage of stages) {
      if (signal?.aborted) break;
      await completeSearchStage(context, run, stage, signal);
      const newSuccessId = findNearestSuccessId(context, run);
      if (newSuccessId !== undefined) return { status: 'found', id: newSuccessId };
    }
    const runCounts = stages[0].learners.map((learner) => countLearnerRuns(context, run, learner));
    return { status: 'not-found', attemptedRunCount: sumValues(runCounts) };
  },
);
