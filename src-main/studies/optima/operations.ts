/** Operations on the optima that a condition's runs converge to, and on the loss between two runs. */
import { z } from 'zod';
import type { RestartResult } from './model/analyses.ts';
import { getGrammarVector } from './model/grammar-vector.ts';
import type { Archive } from '../../archive/archive.ts';
import { loadConditionsByKey, type StoredCondition } from '../../archive/conditions.ts';
import { loadRunResult } from '../../archive/results.ts';
import { findRuns, loadRun, type Run } from '../../archive/runs.ts';
import { createConditionSerializer, serializeRunCondition } from '../../execution/worker-condition.ts';
import type { InterpolationRequest } from './jobs.ts';
import { getOutcomeGrammar, getVerification, hasGrammar } from '../../learners/outcome.ts';
import { decodeTrajectory } from '../../learners/trajectory.ts';
import { abbreviateId } from '../../text/format-text.ts';
import { addErrorContext, InputError } from '../../text/input-error.ts';
import { defineOperation } from '../../service/operation.ts';
import { resolveLanguage } from '../../service/references.ts';
import { createRestartExperiment, MAX_RESTART_COUNT, restartRequest } from './restarts.ts';

/**
 * Starts the restarts and returns immediately. `waitForRestarts` awaits them, and `getExperiment` reports their
 * progress.
 */
export const startRestarts = defineOperation(restartRequest, (context, request) => {
  // The language is a setting only in this request. On the command line it is a positional argument.
  addErrorContext({ setting: 'language' }, () => resolveLanguage(context, request.language));
  const restartExperiment = createRestartExperiment(context, request);
  void context.executeExperiment(restartExperiment.experiment);
  return restartExperiment;
});

export const waitForRestarts = defineOperation(z.strictObject({ experiment: z.string() }), (context, { experiment }) =>
  context.executeExperiment(experiment),
);

const isRunWithGrammar = (run: Run): run is Run & RestartResult => hasGrammar(run.outcome);

function createNoGrammarError(run?: Run): InputError {
  if (!run) return new InputError('The condition has no runs to map.');
  const reason = run.outcome.kind === 'none' ? ` ${run.outcome.reason}` : '';
  return new InputError(`The run on ${run.condition.language} has no weights or ranking.${reason}`);
}

function loadRestarts(
  archive: Archive,
  conditionKey: number,
): { condition: StoredCondition; runs: (Run & RestartResult)[] } {
  const condition = loadConditionsByKey(archive, [conditionKey]).get(conditionKey);
  const allRuns = findRuns(archive, { filter: { condition: conditionKey }, limit: MAX_RESTART_COUNT }).toArray();
  const runs = allRuns.filter(isRunWithGrammar);
  if (!condition || runs.length === 0) throw createNoGrammarError(allRuns.at(0));
  if (condition.changes.tokens !== undefined)
    throw new InputError('Each of these runs learned from its own sample, so they are not optima of one loss.');
  if (runs.some(({ outcome }) => getVerification(outcome)?.addedWords.length))
    throw new InputError('Verification added words to the data of these runs, so they are not optima of one loss.');
  return { condition, runs };
}

/** Plot limits. Additional marks would only overlap. */
const [MAX_POINT_COUNT, MAX_PATH_COUNT, MIN_PATHS_PER_ANALYSIS] = [3000, 40, 3];

/**
 * Groups a condition's runs by analysis. If `includesPoints` is set, also returns their initial and final values, and
 * some trajectories.
 */
export const getOptimaMap = defineOperation(
  z.strictObject({ condition: z.int(), includesPoints: z.boolean().default(false) }),
  async ({ archive, interactivePool, experimentPool, isBusy }, { condition: conditionKey, includesPoints }, signal) => {
    // Prefer the threads that executed the runs: they have the problem cached and its code compiled.
    const workerPool = isBusy ? interactivePool : experimentPool;
    const { condition, runs } = loadRestarts(archive, conditionKey);
    const restarts = runs.map(({ id, outcome }) => ({ id, outcome }));
    const optimaSurvey = await workerPool.runJob(
      'optima',
      'runOptimaSurvey',
      { workerCondition: createConditionSerializer(archive)(condition), restarts },
      signal,
    );

    const runById = new Map(runs.map((run) => [run.id, run]));
    const points = (includesPoints ? optimaSurvey.analyses : []).flatMap(
      ({ runIds, typicalRunId, proportion }, analysisIndex) => {
        const plottedRunIds = new Set([typicalRunId, ...runIds].slice(0, 1 + Math.ceil(proportion * MAX_POINT_COUNT)));
        const pathCount = Math.max(
          analysisIndex < MAX_PATH_COUNT ? MIN_PATHS_PER_ANALYSIS : 0,
          proportion * MAX_PATH_COUNT,
        );
        return Array.from(plottedRunIds, (id, pointIndex) => {
          const { outcome, number, loss } = runById.get(id) as Run & RestartResult;
          const trajectory = pointIndex < pathCount ? loadRunResult(archive, id).trajectory : new Uint8Array();
          const path = decodeTrajectory(trajectory, condition.constraints.length).map(({ values }) => values);
          return {
            id,
            runIndex: number,
            analysisIndex,
            loss,
            start: outcome.start,
            end: getGrammarVector(outcome),
            path,
          };
        });
      },
    );
    return {
      ...optimaSurvey,
      condition,
      model: getOutcomeGrammar(runs[0].outcome).model,
      runCount: runs.length,
      points,
    };
  },
);

export type OptimaMap = Awaited<ReturnType<typeof getOptimaMap>>;

const runPairRequest = z.strictObject({ from: z.string(), to: z.string() });

function buildInterpolationRequest(archive: Archive, ids: z.output<typeof runPairRequest>): InterpolationRequest {
  const [from, to] = [ids.from, ids.to].map((id) => {
    const run = loadRun(archive, id);
    if (!isRunWithGrammar(run)) throw createNoGrammarError(run);
    return run;
  });
  if (from.condition.constraints.join() !== to.condition.constraints.join()) {
    throw new InputError(
      `Runs ${abbreviateId(from.id)} and ${abbreviateId(to.id)} have different constraints, so their values cannot be interpolated.`,
    );
  }
  const { model } = getOutcomeGrammar(from.outcome);
  return {
    workerCondition: serializeRunCondition(archive, from),
    model,
    from: getGrammarVector(from.outcome),
    to: getGrammarVector(to.outcome),
  };
}

/** Computes the loss on the problem of run `from`, along the line from its constraint values to those of run `to`. */
export const getLossLine = defineOperation(runPairRequest, ({ archive, interactivePool }, ids, signal) =>
  interactivePool.runJob('optima', 'runLossLineJob', buildInterpolationRequest(archive, ids), signal),
);

/**
 * Computes the loss over a grid of values for the two constraint indices in `axes`. The grid spans both runs' values
 * and extends beyond them.
 */
export const getLossGrid = defineOperation(
  runPairRequest.extend({ axes: z.array(z.int().min(0)).length(2) }),
  ({ archive, interactivePool }, { axes, ...ids }, signal) => {
    const interpolation = buildInterpolationRequest(archive, ids);
    const constraintCount = interpolation.from.length;
    if (axes[0] === axes[1] || Math.max(...axes) >= constraintCount) {
      throw new InputError(
        `The axes must be the indices of two different constraints, below ${constraintCount}, but are ${axes.join(' and ')}.`,
        { setting: 'axes' },
      );
    }
    return interactivePool.runJob('optima', 'runLossGridJob', { ...interpolation, axes }, signal);
  },
);
