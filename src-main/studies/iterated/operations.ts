import { z } from 'zod';
import { loadAllExperiments, loadExperiment } from '../../archive/experiments.ts';
import { buildExperimentPlan } from '../../execution/plan.ts';
import { createConditionSerializer } from '../../execution/worker-condition.ts';
import { formatChainCommand } from '../../service/command-line.ts';
import { defineOperation } from '../../service/operation.ts';
import { getExperiment } from '../../service/operations/experiments.ts';
import { createExperiment } from '../../service/request.ts';
import {
  chainRequest,
  getPinnedRequest,
  isChainExperiment,
  loadChainExperiment,
  resolveChainRequest,
} from './experiment.ts';
import { describePrior } from './format.ts';
import { listDistancePoints, listPageRows } from './model/chain-page.ts';
import { CHECKPOINT_INTERVAL, findCheckpointBefore, getSurvivalTime, truncateHistory } from './model/history.ts';
import { archiveGeneration, loadChain, validateGeneration } from './steps.ts';
import { loadChainReport } from './summaries.ts';

const idRequest = z.strictObject({ id: z.string() });
const generationRequest = idRequest.extend({ at: z.int().min(1) });

/** Lists the experiments of chains, newest first. */
export const listChainExperiments = defineOperation(z.strictObject({}), ({ archive }) =>
  loadAllExperiments(archive).filter(isChainExperiment),
);

/** Validates a request in the same way as `startChains`, without writing to the archive. */
export const previewChains = defineOperation(chainRequest, (context, request) => {
  context.experimentPool.startWorkers();
  const design = resolveChainRequest(context, request);
  const { title, conditions } = buildExperimentPlan(design);
  return {
    title,
    chainCount: conditions.length * request.chains,
    generationCount: request.generations,
    priorDescription: describePrior(conditions[0].learner, conditions[0].settings),
    commandLine: formatChainCommand(design.request),
  };
});

/** Starts an experiment of chains and returns immediately. */
export const startChains = defineOperation(chainRequest, (context, request) => {
  const id = createExperiment(context, resolveChainRequest(context, request));
  void context.executeExperiment(id);
  return { id };
});

export const getChainExperiment = defineOperation(idRequest, (context, { id }) => {
  const experiment = loadChainExperiment(context.archive, id);
  const { conditions, commandLine, failure, activeRun } = getExperiment(context, { id: experiment.id });
  return {
    ...experiment,
    condition: conditions[0],
    pinnedRequest: getPinnedRequest(experiment, conditions),
    commandLine,
    failure,
    activeRun,
  };
});

/** `at` is the generation whose patterns are reported, by default the last. */
export const getChainReport = defineOperation(generationRequest.partial({ at: true }), (context, { id, at }, signal) =>
  loadChainReport(context, loadChainExperiment(context.archive, id).id, at, signal),
);

/** Returns the chain of the run `id`, with the rows of the page that holds generation `at`. */
export const getChain = defineOperation(generationRequest, async ({ archive, interactivePool }, { id, at }, signal) => {
  const { run, history, generationCount } = loadChain(archive, id);
  validateGeneration(at, generationCount);
  const workerCondition = createConditionSerializer(archive)(run.condition);
  const start = await interactivePool.runJob('iterated', 'runStartPatternJob', workerCondition, signal);
  const isStep = !isChainExperiment(loadExperiment(archive, run.condition.experiment));
  return {
    id: run.id,
    title: isStep ? run.condition.experimentTitle : `Chain ${run.number + 1} from ${run.condition.language}`,
    condition: run.condition,
    /** Whether it is only the beginning of another chain, archived by `archiveChainStep`. */
    isStep,
    generationCount,
    survived: getSurvivalTime(history, generationCount),
    distances: listDistancePoints(history, generationCount),
    rows: listPageRows(start, history, findCheckpointBefore(at), generationCount),
  };
});

/** Replays the page that holds generation `at`, and returns the constraint values of its generations. */
export const getChainValues = defineOperation(generationRequest, ({ archive, interactivePool }, { id, at }, signal) => {
  const { run, history, generationCount } = loadChain(archive, id);
  validateGeneration(at, generationCount);
  const checkpoint = findCheckpointBefore(at);
  const request = {
    workerCondition: createConditionSerializer(archive)(run.condition),
    runNumber: run.number,
    history: truncateHistory(history, checkpoint),
    generationCount: Math.min(generationCount, checkpoint + CHECKPOINT_INTERVAL),
  };
  return interactivePool.runJob('iterated', 'runValuesJob', request, signal);
});

/** Archives generation `at` and its teacher as runs, and returns their ids. `previous` is null for the start language. */
export const archiveChainStep = defineOperation(generationRequest, async (context, { id, at }, signal) => {
  const chain = loadChain(context.archive, id);
  validateGeneration(at, chain.generationCount);
  return {
    previous: at === 1 ? null : await archiveGeneration(context, chain, at - 1, signal),
    current: await archiveGeneration(context, chain, at, signal),
  };
});
