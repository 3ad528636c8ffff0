import { getConstraintValues } from '../../analysis/comparison.ts';
import { computeRunSeed } from '../../archive/conditions.ts';
import type { RunResult } from '../../archive/results.ts';
import type { JobResults } from '../../execution/batch-queue.ts';
import { executeBatch, executeBatches, type Batch, type RunExecutor } from '../../execution/execute-batch.ts';
import { findUnparsableOutcome } from '../../execution/run-executor.ts';
import { getConditionLanguage, getConditionProblem } from '../../execution/training-data.ts';
import type { WorkerCondition } from '../../execution/worker-condition.ts';
import { buildLanguageTeacher } from '../../languages/sampling/teacher.ts';
import type { ProgressObserver } from '../../learners/edl/progress-observer.ts';
import type { RunObserver } from '../../learners/learner.ts';
import { hasGrammar, type Outcome } from '../../learners/outcome.ts';
import { getLearner } from '../../learners/registry.ts';
import { validateInput } from '../../learners/setting-fields.ts';
import { LruMap } from '../../numerics/memoize.ts';
import { catchInputError } from '../../text/input-error.ts';
import type { ChainResult } from './format.ts';
import { runChain } from './model/chain.ts';
import {
  EMPTY_HISTORY,
  getSurvivalTime,
  listDifferencesAt,
  type ChainHistory,
  type ChainOutcome,
} from './model/history.ts';
import {
  buildChainReport,
  listWordChanges,
  type ChainReport,
  type StartLanguage,
  type StartPattern,
} from './model/report.ts';
import { getGenerationCount } from './model/settings.ts';
import {
  buildStartPattern,
  createAcceptorTransmission,
  createGrammarTransmission,
  type ChainSetup,
  type Transmission,
} from './model/transmission.ts';

const IDLE_OBSERVER: RunObserver = { recordPoint: () => undefined };

// Batches arrive in plan order, whereas a report needs the start of every language.
const transmissionCache = new LruMap<{ setup: ChainSetup; transmission: Transmission }>(2);
const startPatternCache = new LruMap<StartPattern>(5000);

const getConditionKey = ({ faces, constraintSet, changes, learner, settings }: WorkerCondition): string =>
  JSON.stringify([faces.hash, constraintSet?.hash, changes, learner, settings]);

function buildChainSetup(workerCondition: WorkerCondition): ChainSetup {
  const language = getConditionLanguage(workerCondition);
  const learner = getLearner(workerCondition.learner);
  return {
    language,
    overrides: workerCondition.changes,
    languageTeacher: buildLanguageTeacher(language, workerCondition.changes),
    learner,
    settings: validateInput(learner.settings, workerCondition.settings),
  };
}

const getTransmission = (workerCondition: WorkerCondition): { setup: ChainSetup; transmission: Transmission } =>
  transmissionCache.getOrInsertComputed(getConditionKey(workerCondition), () => {
    const setup = buildChainSetup(workerCondition);
    const transmission =
      setup.learner.inputKind === 'sample'
        ? createAcceptorTransmission(setup)
        : createGrammarTransmission(setup, getConditionProblem(workerCondition));
    return { setup, transmission };
  });

export const runStartPatternJob = (workerCondition: WorkerCondition): StartPattern =>
  startPatternCache.getOrInsertComputed(getConditionKey(workerCondition), () =>
    buildStartPattern(buildChainSetup(workerCondition)),
  );

/** The archived trajectory is that of the last generation's learner. */
function createChainExecutor(workerCondition: WorkerCondition, history: ChainHistory): RunExecutor {
  const { setup, transmission } = getTransmission(workerCondition);
  const unparsableOutcome =
    setup.learner.inputKind === 'tableaux' && findUnparsableOutcome(getConditionProblem(workerCondition));
  if (unparsableOutcome) return () => unparsableOutcome;
  const generationCount = getGenerationCount(workerCondition);
  return (chainSeed, observer: ProgressObserver) =>
    runChain(setup, transmission, {
      chainSeed,
      generationCount,
      history,
      startGeneration: (generation) => {
        observer.reportProgress?.(generation - 1, generationCount);
        if (generation < generationCount) return IDLE_OBSERVER;
        return { recordPoint: (time, loss, values) => observer.recordPoint(time, loss, values) };
      },
    });
}

/** Each run of `batch` is a chain. With `history`, the batch's one chain continues from that checkpoint. */
export const runBatch = ({ history = EMPTY_HISTORY, ...batch }: Batch & { history?: ChainHistory }): RunResult[] =>
  executeBatch(batch, (workerCondition) => createChainExecutor(workerCondition, history));

export const runBatches = (batches: readonly Batch[]): JobResults => executeBatches(batches, runBatch);

export interface ChainValues {
  /** Such as "weight". */
  readonly unit: string;
  readonly points: readonly { readonly generation: number; readonly values: readonly number[] }[];
}

/** Replays a chain from the checkpoint `history` up to `generationCount`, and returns each generation's constraint values. */
export function runValuesJob(request: {
  workerCondition: WorkerCondition;
  runNumber: number;
  history: ChainHistory;
  generationCount: number;
}): ChainValues {
  const { workerCondition, runNumber, history, generationCount } = request;
  const { setup, transmission } = getTransmission(workerCondition);
  const points: ({ generation: number } & ReturnType<typeof getConstraintValues>)[] = [];
  runChain(setup, transmission, {
    chainSeed: computeRunSeed(workerCondition, runNumber),
    generationCount,
    history,
    startGeneration: () => IDLE_OBSERVER,
    onOutcome: (generation, outcome: Outcome) => {
      if (hasGrammar(outcome)) points.push({ generation, ...getConstraintValues(outcome) });
    },
  });
  return { unit: points.at(0)?.unit ?? '', points: points.map(({ generation, values }) => ({ generation, values })) };
}

/** Returns null for each of `outcomes` that is not that of a finished chain. */
export function runChainResultsJob(request: {
  workerCondition: WorkerCondition;
  outcomes: readonly ChainOutcome[];
}): (ChainResult | null)[] {
  const { workerCondition, outcomes } = request;
  return outcomes.map(({ chain, ...outcome }) => {
    if (!chain) return null;
    const start = runStartPatternJob(workerCondition);
    return {
      survived: getSurvivalTime(chain, getGenerationCount(workerCondition)),
      changeCount: chain.changes.length,
      changes: listWordChanges(start, listDifferencesAt(chain, Infinity)),
      inputNames: start.inputNames,
      probabilities: getTransmission(workerCondition).transmission.computeProbabilities(outcome),
    };
  });
}

export function runReportJob(request: {
  languages: readonly (Omit<StartLanguage, 'start'> & { workerCondition: WorkerCondition })[];
  generationCount: number;
  generation: number;
}): ChainReport {
  const startLanguages = request.languages.map(({ workerCondition, ...language }) => ({
    ...language,
    start: catchInputError(() => runStartPatternJob(workerCondition)).value ?? { inputNames: [], winners: [] },
  }));
  return buildChainReport(startLanguages, request.generationCount, request.generation);
}
