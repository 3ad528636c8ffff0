import { z } from 'zod';
import type { Problem } from '../../grammar/problem.ts';
import type { Random } from '../../numerics/random.ts';
import { judgeVariation } from '../distribution/judge-variation.ts';
import type { RunObserver } from '../learner.ts';
import type { GrammarOutcome } from '../outcome.ts';
import { ConvergenceMonitor, CriterionTracker, hasFreeVariation } from './convergence.ts';
import { evaluateOutcome } from './evaluate-outcome.ts';
import type { StochasticGrammar } from './stochastic-grammar.ts';
import { getTrainingExamples, type TrainingExample } from './training-examples.ts';

/**
 * The number of examples between checks, which are also the points of the learning curve, is a proportion of the
 * examples so far, since most learning occurs early.
 */
const CHECK_INTERVAL = { proportion: 0.04, minSize: 50, maxSize: 5000 };

export const onlineTrainingSettings = {
  data: z.int().min(0).max(1e10).default(1_000_000).describe('The maximum number of training examples in a run'),
  earlyStop: z.boolean().default(true).describe('Stop a run once it has converged'),
  stopAtFirstSuccess: z
    .boolean()
    .default(false)
    .describe('Stop a run at the first check that succeeds, even if it has not converged'),
};

type TrainingSettings = z.output<z.ZodObject<typeof onlineTrainingSettings>>;

export interface OnlineTrainer {
  readonly grammar: StochasticGrammar;
  /** Whether the run must end because the trainer can no longer parse its errors. */
  readonly isStuck: boolean;
  /**
   * Updates the grammar on `example`, which follows `exampleCount` others. Returns whether its production before the
   * update was correct.
   */
  processExample(example: TrainingExample, exampleCount: number): boolean;
}

const getCheckInterval = (exampleCount: number): number =>
  Math.min(
    CHECK_INTERVAL.maxSize,
    Math.max(CHECK_INTERVAL.minSize, Math.floor(exampleCount * CHECK_INTERVAL.proportion)),
  );

/** Processes the examples from `startCount` up to `maxCount`, or until `trainer` is stuck. */
function trainOnBatch(
  problem: Problem,
  trainer: OnlineTrainer,
  startCount: number,
  maxCount: number,
  random: Random,
): { endCount: number; errorRate: number } {
  const { examples, sampler } = getTrainingExamples(problem);
  let errorCount = 0;
  let exampleCount = startCount;
  for (; exampleCount < maxCount && !trainer.isStuck; exampleCount++)
    if (!trainer.processExample(examples[sampler.sampleIndex(random)], exampleCount)) errorCount++;
  return { endCount: exampleCount, errorRate: errorCount / (exampleCount - startCount) };
}

/**
 * Trains on up to `settings.data` examples sampled by frequency, and returns the evaluated final grammar. `settings`
 * must be all the learner's settings, because its noise determines its output distribution.
 */
export function trainOnline(
  problem: Problem,
  trainer: OnlineTrainer,
  settings: TrainingSettings,
  random: Random,
  observer: RunObserver,
): GrammarOutcome {
  const { grammar } = trainer;
  const initialValues = [...grammar.values];
  const initialEffectiveValues = [...grammar.getEffectiveValues()];
  const convergence = new ConvergenceMonitor(problem);
  const criterion = hasFreeVariation(problem) ? undefined : new CriterionTracker();

  let exampleCount = 0;
  /** Checks the grammar, and returns whether a stopping rule applies. */
  const checkGrammar = (): boolean => {
    observer.recordCheck?.(exampleCount, () => grammar.buildOutcome());
    if (!criterion) return false;
    const isSuccessful = grammar.checkWinners();
    criterion.recordCheck(exampleCount, isSuccessful);
    if (settings.stopAtFirstSuccess) return isSuccessful;
    return settings.earlyStop && exampleCount > 0 && convergence.checkConvergence(exampleCount, isSuccessful);
  };

  while (!checkGrammar() && exampleCount < settings.data && !trainer.isStuck) {
    const maxCount = Math.min(exampleCount + getCheckInterval(exampleCount), settings.data);
    const { endCount, errorRate } = trainOnBatch(problem, trainer, exampleCount, maxCount, random);
    if (exampleCount === 0) observer.recordPoint(0, errorRate, initialEffectiveValues);
    exampleCount = endCount;
    observer.recordPoint(exampleCount, errorRate, grammar.getEffectiveValues());
  }
  const outcome = evaluateOutcome(problem, {
    ...grammar.buildOutcome(),
    start: initialValues,
    dataHeard: exampleCount,
    ...(criterion && { dataToCriterion: criterion.dataToCriterion }),
    ...(trainer.isStuck && { stuck: true }),
  });
  return judgeVariation(problem, outcome, settings);
}
