/** Percentile bootstrap intervals for MaxEnt weights (Efron 1979). */
import { getMaxEntObjective } from '../../../grammar/maxent/fit.ts';
import type { Problem } from '../../../grammar/problem.ts';
import { computePriorPenalty } from '../../../learners/maxent/prior.ts';
import { AliasSampler } from '../../../numerics/alias-sampler.ts';
import type { Interval } from '../../../numerics/interval.ts';
import { Random } from '../../../numerics/random.ts';
import { formatCount, formatInteger, formatList } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';
import { OPTIMALITY_TOLERANCE } from './fit-report.ts';
import type { HoldOutUnit } from './folds.ts';
import { diagnoseIdentifiability, type NonIdentifiability } from './identifiability.ts';
import {
  computeLogLikelihood,
  hasCounts,
  hasHiddenStructure,
  hasPrior,
  refitModel,
  type StatisticalModel,
} from './model.ts';
import type { bootstrapSettings, SeededSettings } from './settings.ts';

export interface WeightInterval {
  readonly constraint: string;
  /** The weight at the optimum for the whole data. */
  readonly weight: number;
  /** Why the whole data do not fix the weight, in which case `interval` is null. */
  readonly nonIdentifiability: NonIdentifiability | null;
  readonly interval: {
    /** Null for −∞. */
    readonly low: number | null;
    /** Null for +∞. */
    readonly high: number | null;
    /** The proportion of replicates in which the weight is 0. */
    readonly zeroProportion: number;
    /** The proportion of replicates that do not fix the weight, or whose fit did not converge. */
    readonly unfixedProportion: number;
  } | null;
}

export interface Bootstrap {
  readonly replicateCount: number;
  readonly unit: HoldOutUnit;
  readonly unitCount: number;
  readonly seed: number;
  readonly intervals: readonly WeightInterval[];
  readonly warnings: readonly string[];
}

/** The probability in each tail of a 95% interval. */
const TAIL_PROBABILITY = 0.025;
const MAX_DRAW_COUNT = 1_000_000_000;
const MIN_RELIABLE_UNIT_COUNT = 30;

/** Creates a function that samples, with replacement, as many tokens or inputs as `problem` has. */
function createResampler(
  problem: Problem,
  unit: HoldOutUnit,
  replicateCount: number,
): { unitCount: number; resampleProblem: (random: Random) => Problem } {
  const inputs = problem.inputs.filter(({ observed }) => observed.length > 0);
  const isByToken = unit === 'tokens';
  if (isByToken && !hasCounts(problem)) {
    throw new InputError('Tokens cannot be resampled, since the frequencies are not counts. Resample inputs instead.', {
      setting: 'resample',
    });
  }
  const frequencies = inputs.flatMap(({ observed }) => (isByToken ? observed.map(({ frequency }) => frequency) : [1]));
  if (frequencies.length < 2) {
    throw new InputError(`The data have one ${isByToken ? 'form' : 'input'}, so every replicate would equal them.`, {
      setting: 'resample',
    });
  }
  const unitCount = isByToken ? getMaxEntObjective(problem).totalFrequency : inputs.length;
  if (unitCount * replicateCount > MAX_DRAW_COUNT) {
    throw new InputError(
      `${formatCount(replicateCount, 'replicate')} of ${formatInteger(unitCount)} ${unit} exceed ${formatInteger(MAX_DRAW_COUNT)} draws. Use fewer replicates, or resample inputs.`,
      { setting: 'replicates' },
    );
  }
  const sampler = new AliasSampler(frequencies);
  const resampleProblem = (random: Random): Problem => {
    const counts = new Float64Array(frequencies.length);
    for (let drawIndex = 0; drawIndex < unitCount; drawIndex++) counts[sampler.sampleIndex(random)]++;
    let formIndex = 0;
    const resampledInputs = inputs.map((input, inputIndex) => ({
      ...input,
      observed: input.observed
        .map((datum) => ({
          ...datum,
          frequency: isByToken ? counts[formIndex++] : counts[inputIndex] * datum.frequency,
        }))
        .filter(({ frequency }) => frequency > 0),
    }));
    return { ...problem, inputs: resampledInputs };
  };
  return { unitCount, resampleProblem };
}

/** Returns the values of a weight that a replicate allows: one value if it is identifiable. */
function getWeightRange(weight: number, diagnosis: NonIdentifiability | undefined, fullRange: Interval): Interval {
  if (!diagnosis) return { low: weight, high: weight };
  if (diagnosis.kind !== 'unbounded') return fullRange;
  return diagnosis.direction > 0 ? { ...fullRange, low: weight } : { ...fullRange, high: weight };
}

/** Takes order statistics without interpolation, since the limits of `ranges` can be infinite. */
function summarizeRanges(ranges: readonly Interval[]): WeightInterval['interval'] {
  const tailIndex = Math.floor(TAIL_PROBABILITY * (ranges.length + 1)) - 1;
  const low = Float64Array.from(ranges, (range) => range.low).sort()[tailIndex];
  const high = Float64Array.from(ranges, (range) => range.high).sort()[ranges.length - 1 - tailIndex];
  return {
    low: Number.isFinite(low) ? low : null,
    high: Number.isFinite(high) ? high : null,
    zeroProportion: ranges.filter((range) => range.low === 0 && range.high === 0).length / ranges.length,
    unfixedProportion: ranges.filter((range) => range.low < range.high).length / ranges.length,
  };
}

export function runBootstrap(
  model: StatisticalModel,
  runWeights: readonly number[],
  options: SeededSettings<typeof bootstrapSettings>,
): Bootstrap {
  const { problem, settings } = model;
  const { replicates: replicateCount, seed, resample: unit = hasCounts(problem) ? 'tokens' : 'inputs' } = options;
  const { unitCount, resampleProblem } = createResampler(problem, unit, replicateCount);
  const optimum = refitModel(model, [runWeights]);
  const diagnoses = diagnoseIdentifiability(model, optimum.weights);
  const identifiableIndices = [...diagnoses.keys()].filter((index) => !diagnoses[index]);
  const fullRange = { low: settings.negativeWeights ? -Infinity : 0, high: Infinity };
  const isConvex = !hasHiddenStructure(problem);

  const random = new Random(seed);
  const diagnosisCache = new Map<string, typeof diagnoses>();
  let unconvergedCount = 0;
  const fitReplicate = (): Interval[] => {
    const replicate = { problem: resampleProblem(random), settings };
    const { weights, isConverged } = refitModel(replicate, [optimum.weights]);
    if (!isConverged) {
      unconvergedCount++;
      return weights.map(() => fullRange);
    }
    // Under a convex loss, identifiability depends only on which forms occur and which weights are at their bound.
    const cacheKey = JSON.stringify([
      replicate.problem.inputs.map(({ observed }) => observed.map(({ root }) => root)),
      isConvex ? weights.map((weight) => weight === 0) : weights,
    ]);
    const replicateDiagnoses = diagnosisCache.getOrInsertComputed(cacheKey, () =>
      diagnoseIdentifiability(replicate, weights, identifiableIndices),
    );
    return weights.map((weight, index) => getWeightRange(weight, replicateDiagnoses[index], fullRange));
  };
  const replicates = identifiableIndices.length > 0 ? Array.from({ length: replicateCount }, fitReplicate) : [];

  const intervals = problem.constraints.map((constraint, index): WeightInterval => ({
    constraint,
    weight: optimum.weights[index],
    nonIdentifiability: diagnoses[index] ?? null,
    interval: diagnoses[index] ? null : summarizeRanges(replicates.map((ranges) => ranges[index])),
  }));
  const computeObjective = (weights: readonly number[]): number =>
    computePriorPenalty(weights, problem, settings) - computeLogLikelihood(problem, weights);
  const boundedNames = intervals
    .filter(({ interval }) => interval && interval.zeroProportion > TAIL_PROBABILITY)
    .map(({ constraint }) => constraint);
  const warnings = [
    identifiableIndices.length < intervals.length && 'A weight that the data do not fix has no interval.',
    intervals.some(({ interval }) => interval && (interval.low === null || interval.high === null)) &&
      'A limit is infinite where at least 2.5% of the replicates do not fix the weight.',
    boundedNames.length > 0 &&
      `Replicates often put ${formatList(boundedNames, 5)} at exactly 0, where coverage can differ from 95%.`,
    computeObjective(runWeights) - computeObjective(optimum.weights) > OPTIMALITY_TOLERANCE &&
      "The run's weights are not at an optimum. The weights and intervals are those of the optimum reached from them.",
    !optimum.isConverged && 'The fit to the whole data did not converge.',
    unconvergedCount > 0 && `${formatCount(unconvergedCount, 'replicate')} did not converge, and set no limit.`,
    hasPrior(model) && "Each replicate is fitted under the run's prior, which pulls the intervals toward its mean.",
    !isConvex &&
      'Each replicate starts from this optimum. With hidden structure, other optima may lie outside the intervals.',
    unitCount < MIN_RELIABLE_UNIT_COUNT && `With only ${unitCount} ${unit}, the intervals may be too narrow.`,
  ].filter((warning) => warning !== false);
  return { replicateCount, unit, unitCount, seed, intervals, warnings };
}
