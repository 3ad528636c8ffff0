import { LatticeEvaluator } from '../../grammar/lattice/lattice-evaluator.ts';
import { computeHgOptimalPaths } from '../../grammar/lattice/optimal-paths.ts';
import { PathBuffer } from '../../grammar/lattice/path-buffer.ts';
import type { Problem } from '../../grammar/problem.ts';
import { hasCorrectWinner } from '../../grammar/winners.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import type { Random } from '../../numerics/random.ts';
import { buildWeightsOutcome, type UnevaluatedOutcome } from './evaluate-outcome.ts';
import type { StochasticGrammar } from './stochastic-grammar.ts';
import { getTrainingExamples, type TrainingExample } from './training-examples.ts';

export interface WeightedModel {
  readonly model: 'hg' | 'maxent';
  readonly noise: number;
  /** Whether a weight is floored at 0 after the noise is added. */
  readonly isFloored: boolean;
}

interface InputEvaluator {
  readonly evaluator: LatticeEvaluator;
  /** The id of the sample that it last evaluated. */
  sampleId: number;
}

/** An evaluator for the candidates of each input, and one for the parses of each training example. */
const getEvaluators = memoizeByIdentity((problem: Problem) => {
  const createEvaluator = ({ root }: { root: number }): LatticeEvaluator =>
    new LatticeEvaluator(problem.lattice, [root]);
  return {
    candidates: problem.inputs.map((input): InputEvaluator => ({ evaluator: createEvaluator(input), sampleId: 0 })),
    parses: getTrainingExamples(problem).examples.map(createEvaluator),
  };
});

/** Grammars share their evaluators, so ids are unique among all their samples. */
let lastSampleId = 0;

/** max(0, value), without a branch. */
const floorAtZero = (value: number): number => 0.5 * (value + Math.abs(value));

/** Noisy HG and MaxEnt: a sample of the values weights the constraints. */
export class WeightedGrammar implements StochasticGrammar {
  readonly values: Float64Array;
  readonly sampledValues: Float64Array;
  hadUniqueWinner = false;
  readonly #problem: Problem;
  readonly #model: WeightedModel['model'];
  readonly #noise: number;
  readonly #isFloored: boolean;
  readonly #random: Random;
  readonly #candidateEvaluators: readonly InputEvaluator[];
  readonly #parseEvaluators: readonly LatticeEvaluator[];
  readonly #path: PathBuffer;
  /** It changes when `sampledValues` do. Without noise that is only after an update, so evaluations are reused. */
  #sampleId = ++lastSampleId;

  constructor(
    problem: Problem,
    initialValues: readonly number[],
    { model, noise, isFloored }: WeightedModel,
    random: Random,
  ) {
    this.values = new Float64Array(initialValues);
    this.#problem = problem;
    this.#model = model;
    this.#noise = noise;
    this.#isFloored = isFloored;
    this.#random = random;
    this.sampledValues = new Float64Array(initialValues);
    this.#candidateEvaluators = getEvaluators(problem).candidates;
    this.#parseEvaluators = getEvaluators(problem).parses;
    this.#path = new PathBuffer(problem.lattice);
  }

  sampleValues(): void {
    const { values, sampledValues: sample } = this;
    const isFloored = this.#isFloored;
    let hasChanged = this.#noise > 0;
    if (hasChanged) {
      this.#random.addGaussianNoise(values, this.#noise, sample);
      if (isFloored) for (let index = 0; index < sample.length; index++) sample[index] = floorAtZero(sample[index]);
    } else {
      for (let index = 0; index < sample.length; index++) {
        const value = isFloored ? floorAtZero(values[index]) : values[index];
        if (sample[index] === value) continue;
        sample[index] = value;
        hasChanged = true;
      }
    }
    if (hasChanged) this.#sampleId = ++lastSampleId;
  }

  resampleValues(): void {
    if (this.#noise > 0) this.sampleValues();
  }

  produceCandidate({ inputIndex, root }: TrainingExample): boolean {
    const inputEvaluator = this.#candidateEvaluators[inputIndex];
    const { evaluator } = inputEvaluator;
    if (inputEvaluator.sampleId !== this.#sampleId) evaluator.evaluateWeights(this.sampledValues);
    inputEvaluator.sampleId = this.#sampleId;
    this.hadUniqueWinner =
      this.#model === 'maxent'
        ? evaluator.sampleMaxEntPath(this.#random, this.#path)
        : evaluator.sampleOptimalPath(this.#random, this.#path);
    return this.#path.isUnderRoot(root);
  }

  findOptimalParse({ index }: TrainingExample): void {
    const evaluator = this.#parseEvaluators[index];
    evaluator.evaluateWeights(this.sampledValues);
    evaluator.sampleOptimalPath(this.#random, this.#path);
  }

  addViolations(multiplier: number, totals: Float64Array): void {
    this.#path.addViolations(multiplier, totals);
  }

  getEffectiveValues(): Float64Array {
    return this.#isFloored ? this.values.map((value) => Math.max(0, value)) : this.values;
  }

  checkWinners(): boolean {
    const optimalPaths = computeHgOptimalPaths(this.#problem.lattice, this.getEffectiveValues());
    return this.#problem.inputs.every((input) => hasCorrectWinner(optimalPaths, input));
  }

  buildOutcome(): UnevaluatedOutcome {
    return buildWeightsOutcome(this.#model, [...this.values], this.#isFloored);
  }
}
