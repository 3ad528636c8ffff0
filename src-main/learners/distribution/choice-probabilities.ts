import { LatticeEvaluator } from '../../grammar/lattice/lattice-evaluator.ts';
import type { Lattice } from '../../grammar/lattice/lattice.ts';
import { Likelihood } from '../../grammar/maxent/likelihood.ts';
import { SurvivorTables, type Survivors } from '../../grammar/survivors/survivor-tables.ts';
import { Random } from '../../numerics/random.ts';
import { createRankingSampler } from '../edl/ranking-sampler.ts';
import { RankingSorter, TIE_BREAKING_NOISE } from '../../grammar/lattice/ranking-sorter.ts';
import { isSampledModel, type OutputModel } from './output-model.ts';

/** The event that the output for the candidates under `candidateRoot` is among those under `chosenRoot`. */
export interface Choice {
  readonly chosenRoot: number;
  readonly candidateRoot: number;
}

/** A fixed seed gives every query about one model the same samples, so its probabilities are mutually consistent. */
const SAMPLING_SEED = 1;

/** Returns a function that samples a weight or ranking value for each constraint, in a buffer that it reuses. */
export function createValueSampler(model: OutputModel, random: Random): () => Float64Array {
  if (model.model === 'pairwise') return createRankingSampler(model.probabilities, random);
  if (model.model === 'ranking') {
    const values = Float64Array.from(model.ranking, (_, constraintIndex) => -model.ranking.indexOf(constraintIndex));
    return () => values;
  }
  const means = new Float64Array(model.model === 'ot' ? model.values : model.weights);
  const noise = isSampledModel(model) ? Math.max(model.noise, TIE_BREAKING_NOISE) : 0;
  const minValue = model.model === 'hg' && model.isFloored ? 0 : -Infinity;
  const sample = new Float64Array(means.length);
  return () => {
    random.addGaussianNoise(means, noise, sample);
    for (let index = 0; index < sample.length; index++) sample[index] = Math.max(minValue, sample[index]);
    return sample;
  };
}

/** Adds to `totals` the exact probability of each choice under one sample of `values`. Tied winners are equally probable. */
type ChoiceAccumulator = (values: Float64Array, totals: Float64Array) => void;

function createMaxEntAccumulator(lattice: Lattice, choices: readonly Choice[]): ChoiceAccumulator {
  const likelihood = new Likelihood(
    lattice,
    choices.map((choice) => ({ ...choice, count: 1 })),
  );
  const gradient = new Float64Array(lattice.constraintCount);
  return (weights, totals) => {
    likelihood.computeLogLikelihood(weights, gradient);
    for (let index = 0; index < totals.length; index++) totals[index] += Math.exp(likelihood.getLogProbability(index));
  };
}

function createHgAccumulator(lattice: Lattice, choices: readonly Choice[]): ChoiceAccumulator {
  const evaluator = new LatticeEvaluator(
    lattice,
    choices.flatMap(({ chosenRoot, candidateRoot }) => [chosenRoot, candidateRoot]),
  );
  return (weights, totals) => {
    evaluator.evaluateWeights(weights);
    evaluator.countOptimalPaths();
    for (let index = 0; index < totals.length; index++)
      totals[index] += evaluator.getOptimalProportion(2 * index, 2 * index + 1);
  };
}

/** The probabilities of a tableau's choices depend only on its winners, so they are computed once for each set. */
function createRankingAccumulator(lattice: Lattice, choices: readonly Choice[]): ChoiceAccumulator {
  const choiceGroups = [...Map.groupBy(choices.keys(), (choiceIndex) => choices[choiceIndex].candidateRoot)];
  const roots = [...choices.map(({ chosenRoot }) => chosenRoot), ...choiceGroups.map(([root]) => root)];
  const tables = new SurvivorTables(
    lattice,
    roots.map((root) => ({ root, observed: [] })),
  );
  const sorter = new RankingSorter(lattice.constraintCount);
  const winningChoiceCache = new WeakMap<Survivors, { choiceIndex: number; probability: number }[]>();
  return (values, totals) => {
    const ranking = sorter.rankByValues(values);
    choiceGroups.forEach(([, choiceIndices], groupIndex) => {
      const winners = tables.findWinners(choices.length + groupIndex, ranking);
      const winningChoices = winningChoiceCache.getOrInsertComputed(winners, () =>
        choiceIndices.flatMap((choiceIndex) => {
          const { count, violations } = tables.findWinners(choiceIndex, ranking);
          const isOptimal = violations.every((violationCount, index) => violationCount === winners.violations[index]);
          return isOptimal ? [{ choiceIndex, probability: count / winners.count }] : [];
        }),
      );
      for (const { choiceIndex, probability } of winningChoices) totals[choiceIndex] += probability;
    });
  };
}

const ACCUMULATOR_FACTORIES: Record<OutputModel['model'], typeof createHgAccumulator> = {
  maxent: createMaxEntAccumulator,
  hg: createHgAccumulator,
  ot: createRankingAccumulator,
  ranking: createRankingAccumulator,
  pairwise: createRankingAccumulator,
};

/**
 * Returns the probability of each of `choices`: the mean, over `sampleCount` samples of the noise or of the ranking, of
 * its exact probability under that sample. `sampleCount` is ignored if `model` needs no sampling.
 */
export function computeChoiceProbabilities(
  lattice: Lattice,
  model: OutputModel,
  choices: readonly Choice[],
  sampleCount: number,
  seed = SAMPLING_SEED,
): Float64Array {
  const totals = new Float64Array(choices.length);
  if (choices.length === 0) return totals;
  const accumulateChoices = ACCUMULATOR_FACTORIES[model.model](lattice, choices);
  const sampleValues = createValueSampler(model, new Random(seed));
  const evaluationCount = isSampledModel(model) ? sampleCount : 1;
  for (let index = 0; index < evaluationCount; index++) accumulateChoices(sampleValues(), totals);
  return totals.map((total) => Math.min(1, total / evaluationCount));
}
