import { z } from 'zod';
import { getMaxEntObjective } from '../../grammar/maxent/fit.ts';
import type { Objective } from '../../numerics/objective.ts';
import type { Learner } from '../learner.ts';
import { createInitialValues } from '../initial-values.ts';
import { minimizeLoss, type LossMinimum } from './minimize-loss.ts';
import { maxEntLearner, buildMaxEntOutcome } from './maxent.ts';
import { computePriorPenalty, addGaussianPrior } from './prior.ts';
import { validateMaxEntSettings, maxEntSettings } from './settings.ts';
import { END_NODE } from '../../grammar/lattice/lattice.ts';
import { Likelihood } from '../../grammar/maxent/likelihood.ts';
import { replaceData, type Problem } from '../../grammar/problem.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { createZeroVectors } from '../../numerics/vectors.ts';

/** Σ frequency · log Σ exp(harmony), the inner sum being over the parses of each observed form. */
const getParseLogPartition = memoizeByIdentity(({ lattice, inputs }: Problem) => {
  const events = inputs.flatMap(({ observed }) =>
    observed.map(({ root, frequency }) => ({ chosenRoot: root, candidateRoot: END_NODE, count: frequency })),
  );
  return new Likelihood(lattice, events);
});

/**
 * Creates the MaxEnt loss with log Σ exp(harmony) over a form's parses replaced by (1/β) log Σ exp(β · harmony), as in
 * deterministic annealing (Ueda & Nakano 1998). For `beta` < 1 the posterior over parses is closer to uniform, which
 * reduces the dependence on the initial estimate of the hidden structure. As `beta` approaches 0 the loss becomes
 * convex.
 */
export function createAnnealedLoss(problem: Problem, beta: number): Objective {
  const data = getMaxEntObjective(problem);
  if (beta === 1) return (weights, gradient) => data.computeLoss(weights, gradient);
  const logPartition = getParseLogPartition(problem);
  const [scaledWeights, untemperedGradient, temperedGradient] = createZeroVectors(3, problem.constraints.length);
  return (weights, gradient) => {
    for (let constraintIndex = 0; constraintIndex < weights.length; constraintIndex++)
      scaledWeights[constraintIndex] = beta * weights[constraintIndex];
    const loss = data.computeLoss(weights, gradient);
    const correction =
      logPartition.computeLogLikelihood(weights, untemperedGradient) -
      logPartition.computeLogLikelihood(scaledWeights, temperedGradient) / beta;
    for (let constraintIndex = 0; constraintIndex < weights.length; constraintIndex++)
      gradient[constraintIndex] +=
        (untemperedGradient[constraintIndex] - temperedGradient[constraintIndex]) / data.totalFrequency;
    return loss + correction / data.totalFrequency;
  };
}

/** Below `MIN_BETA`, the constant (1/β) log(number of parses) dominates the changes in the loss. */
const [MIN_BETA, MAX_BETA] = [0.001, 1000];

const REWEIGHTING_FACTOR = 4;
const REWEIGHTED_SCHEDULE = [0.01, 0.1, 0.3, 0.6, 1];
/** Ten rounds can make one word a million times as frequent as another. */
const MAX_REWEIGHTING_COUNT = 10;

const parseBetaSchedule = (schedule: string): number[] => schedule.split(',').map(Number);

const annealedSettings = maxEntSettings.extend({
  schedule: z
    .string()
    .refine(
      (schedule) => parseBetaSchedule(schedule).every((beta) => beta >= MIN_BETA && beta <= MAX_BETA),
      `Expected numbers from ${MIN_BETA} to ${MAX_BETA}, with commas between`,
    )
    .refine((schedule) => parseBetaSchedule(schedule).at(-1) === 1, 'Expected a schedule that ends with 1')
    .default('1,0.1,1')
    .describe('The β of each stage, in order; learning ends early if a stage at 1 fits the data'),
  reweightings: z
    .int()
    .min(0)
    .max(MAX_REWEIGHTING_COUNT)
    .default(0)
    .describe('If the schedule fails, anneal again up to this many times, with the wrong words made more frequent'),
});

/** Multiplies the frequency of each input by `REWEIGHTING_FACTOR` for each time that it has been wrong. */
const reweightInputs = (problem: Problem, wrongCounts: ReadonlyMap<string, number>): Problem =>
  replaceData(
    problem,
    problem.inputs.map(({ name, observed }) =>
      observed.map(({ form, frequency }) => ({
        form,
        frequency: frequency * REWEIGHTING_FACTOR ** (wrongCounts.get(name) ?? 0),
      })),
    ),
  );

/**
 * Yields the data and β of each stage. A local optimum gives up a few words to fit the others, so a reweighting raises
 * the cost of those words, anneals, and then returns to the true frequencies.
 */
function* iterateStages(
  problem: Problem,
  { schedule, reweightings }: z.output<typeof annealedSettings>,
  listWrongInputs: () => readonly string[],
): Generator<{ stageProblem: Problem; beta: number }> {
  for (const beta of parseBetaSchedule(schedule)) yield { stageProblem: problem, beta };
  const wrongCounts = new Map<string, number>();
  for (let round = 0; round < reweightings; round++) {
    for (const name of listWrongInputs()) wrongCounts.set(name, (wrongCounts.get(name) ?? 0) + 1);
    const stageProblem = reweightInputs(problem, wrongCounts);
    for (const beta of REWEIGHTED_SCHEDULE) yield { stageProblem, beta };
    yield { stageProblem: problem, beta: 1 };
  }
}

/**
 * Batch MaxEnt in stages, each with its own β and initialized with the weights of the previous stage. The default
 * schedule minimizes at β = 1 and, if that fails to fit the data, minimizes at a lower β and then at 1 again. The
 * result is the lowest minimum at β = 1 under the true frequencies.
 */
export const annealedMaxEntLearner: Learner<'tableaux', typeof annealedSettings> = {
  name: 'annealed-maxent',
  description: 'Batch MaxEnt that escapes local optima by annealing the posterior over hidden structure',
  inputKind: 'tableaux',
  settings: annealedSettings,
  validateSettings: validateMaxEntSettings,
  isDeterministic: (settings) => maxEntLearner.isDeterministic(settings),

  learn(problem, settings, random, observer) {
    const data = getMaxEntObjective(problem);
    const initialWeights = createInitialValues(problem.constraints, settings.init, random);
    const gradientBuffer = new Float64Array(initialWeights.length);
    /** Records the objective at β = 1 in every stage, so that the losses in the trajectory are comparable. */
    const recordPoint = (time: number, weights: Float64Array): void =>
      observer.recordPoint(
        time,
        data.computeLoss(weights, gradientBuffer) +
          computePriorPenalty([...weights], problem, settings) / data.totalFrequency,
        weights,
      );

    let point: Float64Array = new Float64Array(initialWeights);
    let iterationCount = 0;
    const minima: LossMinimum[] = [];
    recordPoint(0, point);
    const listWrongInputs = (): readonly string[] => data.computeFit(point).wrong;
    for (const { stageProblem, beta } of iterateStages(problem, settings, listWrongInputs)) {
      const minimum = minimizeLoss(
        {
          objective: addGaussianPrior(createAnnealedLoss(stageProblem, beta), stageProblem, settings),
          start: point,
          problem: stageProblem,
          onIteration: (weights, _, iteration) => {
            if (iteration > 0) recordPoint(iterationCount + iteration, weights);
          },
        },
        { ...settings, iterations: settings.iterations - iterationCount },
      );
      point = minimum.point;
      iterationCount += minimum.iterations;
      if (beta !== 1 || stageProblem !== problem) continue;
      if (listWrongInputs().length === 0)
        return buildMaxEntOutcome(problem, settings, initialWeights, { ...minimum, iterations: iterationCount });
      minima.push(minimum);
    }
    const bestMinimum = minima.reduce((lowest, minimum) => (minimum.value <= lowest.value ? minimum : lowest));
    if (bestMinimum.point !== point) recordPoint(iterationCount + 1, bestMinimum.point);
    return buildMaxEntOutcome(problem, settings, initialWeights, { ...bestMinimum, iterations: iterationCount });
  },
};
