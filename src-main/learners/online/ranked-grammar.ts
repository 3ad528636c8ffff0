import { PathBuffer } from '../../grammar/lattice/path-buffer.ts';
import { UniformPathSampler } from '../../grammar/lattice/uniform-path-sampler.ts';
import type { Problem } from '../../grammar/problem.ts';
import { SurvivorTables, type Survivors } from '../../grammar/survivors/survivor-tables.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import type { Random } from '../../numerics/random.ts';
import { addScaledVector } from '../../numerics/vectors.ts';
import { buildRankingOutcome, type UnevaluatedOutcome } from './evaluate-outcome.ts';
import { RankingSorter, TIE_BREAKING_NOISE } from '../../grammar/lattice/ranking-sorter.ts';
import type { StochasticGrammar } from './stochastic-grammar.ts';
import { getTrainingExamples, type TrainingExample } from './training-examples.ts';

/** The tableaux are the problem's inputs, followed by the parses of each training example. */
const getSurvivorTables = memoizeByIdentity((problem: Problem) => {
  const parseTableaux = getTrainingExamples(problem).examples.map(({ root }) => ({ root, observed: [] }));
  return new SurvivorTables(problem.lattice, [...problem.inputs, ...parseTableaux]);
});

/** Stochastic OT: a sample of the values ranks the constraints. */
export class RankedGrammar implements StochasticGrammar {
  readonly values: Float64Array;
  readonly sampledValues: Float64Array;
  hadUniqueWinner = false;
  readonly #problem: Problem;
  readonly #noise: number;
  readonly #random: Random;
  readonly #sorter: RankingSorter;
  readonly #tables: SurvivorTables;
  readonly #tieSampler: UniformPathSampler;
  readonly #tiedPath: PathBuffer;
  /** The constraint indices under the current sample, in descending order. */
  #ranking: Int32Array;
  /** The violations of the last selected candidate. */
  #violations: Float64Array;

  constructor(problem: Problem, initialValues: readonly number[], noise: number, random: Random) {
    this.values = new Float64Array(initialValues);
    this.#problem = problem;
    this.#noise = Math.max(noise, TIE_BREAKING_NOISE);
    this.#random = random;
    this.sampledValues = new Float64Array(initialValues);
    this.#sorter = new RankingSorter(initialValues.length);
    this.#ranking = this.#sorter.rankByValues(this.values);
    this.#tables = getSurvivorTables(problem);
    this.#tieSampler = new UniformPathSampler(problem.lattice);
    this.#tiedPath = new PathBuffer(problem.lattice);
    this.#violations = new Float64Array(initialValues.length);
  }

  sampleValues(): void {
    this.#random.addGaussianNoise(this.values, this.#noise, this.sampledValues);
    this.#ranking = this.#sorter.rankByValues(this.sampledValues);
  }

  resampleValues(): void {
    this.sampleValues();
  }

  produceCandidate({ inputIndex, formIndex, root }: TrainingExample): boolean {
    const winners = this.#selectWinner(inputIndex);
    const observedProportion = winners.observedProportions[formIndex];
    this.hadUniqueWinner = winners.count === 1;
    return observedProportion === 1 || (observedProportion > 0 && this.#tiedPath.isUnderRoot(root));
  }

  findOptimalParse({ index }: TrainingExample): void {
    this.#selectWinner(this.#problem.inputs.length + index);
  }

  /** Returns the optimal candidates of a tableau. If there are several, samples one into `tiedPath`. */
  #selectWinner(tableauIndex: number): Survivors {
    const winners = this.#tables.findWinners(tableauIndex, this.#ranking);
    if (winners.count > 1) this.#tieSampler.samplePath(winners.edges, this.#random, this.#tiedPath);
    this.#violations = winners.violations;
    return winners;
  }

  addViolations(multiplier: number, totals: Float64Array): void {
    addScaledVector(totals, multiplier, this.#violations);
  }

  getEffectiveValues(): Float64Array {
    return this.values;
  }

  checkWinners(): boolean {
    const ranking = new RankingSorter(this.values.length).rankByValues(this.values);
    return getTrainingExamples(this.#problem).examples.every(
      ({ inputIndex }) => this.#tables.findWinners(inputIndex, ranking).observedProportions[0] === 1,
    );
  }

  buildOutcome(): UnevaluatedOutcome {
    return buildRankingOutcome([...this.values]);
  }
}
