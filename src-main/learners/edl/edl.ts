import { z } from 'zod';
import type { Problem } from '../../grammar/problem.ts';
import type { Random } from '../../numerics/random.ts';
import { AliasSampler } from '../../numerics/alias-sampler.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { InputError } from '../../text/input-error.ts';
import { formatInteger } from '../../text/format-text.ts';
import { judgeVariation } from '../distribution/judge-variation.ts';
import type { Learner } from '../learner.ts';
import { CriterionTracker, hasFreeVariation } from '../online/convergence.ts';
import { evaluateOutcome, type UnevaluatedOutcome } from '../online/evaluate-outcome.ts';
import { onlineTrainingSettings } from '../online/train-online.ts';
import type { GrammarOutcome } from '../outcome.ts';
import { getFullBatch, getSingleFormBatches, listFormFrequencies } from './batches.ts';
import { computeExpectation, type EdlBatch } from './expectation.ts';
import { PairwiseGrammar } from './pairwise-grammar.ts';
import type { ProgressObserver } from './progress-observer.ts';

/** A run has converged when its most probable ranking has succeeded continuously for this many examples per form. */
const CONVERGENCE_PASS_COUNT = 5;

/** The running time is quartic in the number of constraints. */
const MAX_CONSTRAINT_COUNT = 100;

/** Jarosz's advice for the length of an on-line run. */
const EXAMPLES_PER_FORM = 100;

/** The defaults are those of Jarosz's Hidden Structure Suite. */
const edlSettings = z.strictObject({
  update: z
    .enum(['batch', 'online'])
    .default('batch')
    .describe('Learn from all the data at once, or from one datum at a time'),
  samples: z
    .int()
    .min(1)
    .max(100_000)
    .default(50)
    .describe('The number of rankings sampled for each order of each pair'),
  iterations: z.int().min(0).default(1000).describe('In batch, the maximum number of passes over the data'),
  data: z
    .union([z.literal('auto'), z.int().min(0)], 'Expected a whole number of at least 0, or auto')
    .default('auto')
    .describe(
      `On-line, the maximum number of training examples in a run, or auto for ${EXAMPLES_PER_FORM} for each form`,
    ),
  rate: z
    .number()
    .positive()
    .max(1)
    .default(0.1)
    .describe('On-line, the learning rate: the step size towards the estimate from one example'),
  earlyStop: onlineTrainingSettings.earlyStop,
});

/** How a run is divided into updates. */
interface UpdateSchedule {
  readonly updateCount: number;
  readonly rate: number;
  readonly getNextBatch: () => EdlBatch;
}

function createUpdateSchedule(
  problem: Problem,
  settings: z.output<typeof edlSettings>,
  random: Random,
): UpdateSchedule {
  if (settings.update === 'batch')
    return { updateCount: settings.iterations, rate: 1, getNextBatch: () => getFullBatch(problem) };
  const batches = getSingleFormBatches(problem);
  const sampler = new AliasSampler(listFormFrequencies(problem));
  return {
    updateCount: settings.data === 'auto' ? EXAMPLES_PER_FORM * batches.length : settings.data,
    rate: settings.rate,
    getNextBatch: () => batches[sampler.sampleIndex(random)],
  };
}

/**
 * Expectation Driven Learning (Jarosz 2015). It does not parse. For each pair of constraints it estimates which order
 * makes the data more probable, and updates the pair's probability toward that order.
 */
export const edlLearner: Learner<'tableaux', typeof edlSettings> = {
  name: 'edl',
  description: 'Expectation Driven Learning of pairwise ranking probabilities (Jarosz)',
  inputKind: 'tableaux',
  settings: edlSettings,
  validateSettings({ length }) {
    if (length > MAX_CONSTRAINT_COUNT) {
      throw new InputError(
        `EDL takes at most ${MAX_CONSTRAINT_COUNT} constraints, and there are ${formatInteger(length)}.`,
        { setting: 'constraints' },
      );
    }
  },
  isDeterministic: () => false,

  learn(problem, settings, random, observer: ProgressObserver) {
    const { updateCount, rate, getNextBatch } = createUpdateSchedule(problem, settings, random);
    const grammar = new PairwiseGrammar(problem.constraints.length);
    const criterion = hasFreeVariation(problem) ? undefined : new CriterionTracker();
    const minSuccessSpan = settings.earlyStop ? CONVERGENCE_PASS_COUNT * listFormFrequencies(problem).length : Infinity;
    let exampleCount = 0;
    let successSpan = 0;
    let errorRate = 0;

    const buildOutcome = (): UnevaluatedOutcome => ({
      kind: 'ranking-probabilities',
      probabilities: grammar.buildProbabilityMatrix(),
      strata: Array.from(grammar.computeMostProbableRanking(), (constraintIndex) => [constraintIndex]),
      dataHeard: exampleCount,
    });
    const evaluateGrammar = (): GrammarOutcome => evaluateOutcome(problem, buildOutcome());
    // A constraint's value in the trajectory is the expected number of constraints that it dominates.
    const recordPoint = (): void =>
      observer.recordPoint(exampleCount, errorRate, grammar.buildProbabilityMatrix().map(sumValues));

    observer.recordCheck?.(exampleCount, buildOutcome);
    criterion?.recordCheck(exampleCount, evaluateGrammar().success);
    for (let updateIndex = 0; updateIndex < updateCount && successSpan < minSuccessSpan; updateIndex++) {
      const batch = getNextBatch();
      const estimate = computeExpectation(grammar, batch, settings.samples, random, (proportion) =>
        observer.reportProgress?.(updateIndex + proportion, updateCount),
      );
      errorRate += (updateIndex === 0 ? 1 : rate) * (estimate.errorRate - errorRate);
      recordPoint();
      grammar.setProbabilities(
        grammar.probabilities.map(
          (probability, pairIndex) => probability + rate * (estimate.probabilities[pairIndex] - probability),
        ),
      );
      exampleCount += batch.frequencies.length;
      observer.recordCheck?.(exampleCount, buildOutcome);
      if (!criterion) continue;
      const { success } = evaluateGrammar();
      criterion.recordCheck(exampleCount, success);
      successSpan = success ? successSpan + batch.frequencies.length : 0;
    }
    if (exampleCount > 0) recordPoint();
    const outcome = evaluateGrammar();
    return criterion
      ? { ...outcome, dataToCriterion: criterion.dataToCriterion }
      : judgeVariation(problem, outcome, settings);
  },
};
