/** Evaluates a grammar on each input, and builds one input's tableau as in Pater & Prickett's (3) and (4). */
import { computeOptimalPaths, type Grammar } from '../grammar/grammar.ts';
import { findBestPaths } from '../grammar/lattice/best-paths.ts';
import {
  countPaths,
  END_NODE,
  EMPTY_ROOT,
  enumeratePaths,
  type Lattice,
  type LatticePath,
} from '../grammar/lattice/lattice.ts';
import { computeLabelCosts, type OptimalPaths } from '../grammar/lattice/optimal-paths.ts';
import { Likelihood } from '../grammar/maxent/likelihood.ts';
import {
  buildCandidate,
  computeTotalFrequency,
  type Candidate,
  type ProblemInput,
  type Problem,
} from '../grammar/problem.ts';
import { addRivals } from '../grammar/rivals.ts';
import { enumerateWinners, hasCorrectWinner } from '../grammar/winners.ts';
import { isInputMatched } from '../learners/distribution/distribution-fit.ts';
import {
  computeCandidateProbabilities,
  computeOutputDistribution,
  type FormPrediction,
  type OutputDistribution,
} from '../learners/distribution/output-distribution.ts';
import { getOutputModel, isSampledModel, type OutputModel } from '../learners/distribution/output-model.ts';
import { hasFreeVariation } from '../learners/online/convergence.ts';
import { getOutcomeGrammar, type GrammarOutcome } from '../learners/outcome.ts';
import type { SettingValues } from '../learners/setting-fields.ts';
import { memoizeByIdentity } from '../numerics/memoize.ts';
import { sumValues } from '../numerics/vectors.ts';

export interface ObservedForm {
  readonly form: string;
  /** Its proportion of the input's total frequency. */
  readonly proportion: number;
  /** Its probability under a stochastic grammar, or under any grammar if the data are variable. */
  readonly probability?: number;
}

/** Two optimal candidates, of which only `observed` has an observed form. */
export interface WinnerTie {
  readonly observed: Candidate;
  readonly rival: Candidate;
  /** If true, no weighting or ranking of the constraints separates them. */
  readonly hasEqualViolations: boolean;
}

export interface InputEvaluation {
  readonly input: string;
  /** The best candidate, or the first of those that tie. */
  readonly winner: Candidate;
  readonly optimalCandidateCount: number;
  readonly observed: readonly ObservedForm[];
  /** By the criterion that decides success, which is one of the next two. All are true for an input with no data. */
  readonly isCorrect: boolean;
  /** Whether, without noise, every optimal candidate has a most frequent observed form. */
  readonly hasCorrectWinner: boolean;
  /** Whether the probabilities satisfy `isInputMatched`. Undefined if there are no probabilities. */
  readonly matchesDistribution?: boolean;
  readonly tie?: WinnerTie;
  /** The input's part of the output distribution, if that was computed, as it always is for variable data. */
  readonly predictions?: readonly FormPrediction[];
  /** The number of samples behind the probabilities, if they are estimates. */
  readonly sampleCount?: number;
}

/** Returns the summed probability of the observed forms, or undefined if there are no probabilities. */
export const computeObservedProbability = ({ observed }: InputEvaluation): number | undefined =>
  observed.at(0)?.probability === undefined ? undefined : sumValues(observed.map(({ probability = 0 }) => probability));

/** A likelihood with one event for each observed form that has a candidate, in input order. */
const getFormLikelihood = memoizeByIdentity(({ lattice, inputs }: Problem) => {
  const events = inputs.flatMap((input) =>
    input.observed
      .filter(({ root }) => root !== EMPTY_ROOT)
      .map(({ root }) => ({ chosenRoot: root, candidateRoot: input.root, count: 1 })),
  );
  return new Likelihood(lattice, events);
});

/**
 * Caches each input's last winner. Building a candidate costs far more than finding its path, and most winners do not
 * change while the user drags a weight slider.
 */
const getWinnerCache = memoizeByIdentity((): { path?: LatticePath; candidate?: Candidate } => ({}));

function findFirstWinner(problem: Problem, { isOptimalEdge }: OptimalPaths, input: ProblemInput): Candidate {
  const { firstEdge, target } = problem.lattice;
  const path: number[] = [];
  for (let node = input.root; node !== END_NODE; node = target[path[path.length - 1]])
    path.push(isOptimalEdge.indexOf(1, firstEdge[node]));
  const winnerCache = getWinnerCache(input);
  if (!winnerCache.candidate || path.some((edge, index) => edge !== winnerCache.path?.[index])) {
    [winnerCache.path, winnerCache.candidate] = [path, buildCandidate(problem, input, path)];
  }
  return winnerCache.candidate;
}

/** All candidates can tie, so the search for a pair with equal violations examines only this many of each kind. */
const MAX_EXAMINED_TIE_COUNT = 8;

function findWinnerTie(problem: Problem, optima: OptimalPaths, input: ProblemInput): WinnerTie | undefined {
  if (optima.optimalCounts[input.root] < 2) return undefined;
  const tiedRoots = input.observed
    .map(({ root }) => root)
    .filter((root) => root !== EMPTY_ROOT && optima.areTied(root, input.root));
  const observedWinnerCount = sumValues(tiedRoots.map((root) => optima.optimalCounts[root]));
  if (observedWinnerCount === 0 || observedWinnerCount >= optima.optimalCounts[input.root]) return undefined;
  const rivals = enumerateWinners(problem, optima, input)
    .filter(({ form }) => input.observed.every((datum) => datum.form !== form))
    .take(MAX_EXAMINED_TIE_COUNT)
    .toArray();
  const ties = tiedRoots
    .values()
    .flatMap((root) => enumerateWinners(problem, optima, input, root))
    .take(MAX_EXAMINED_TIE_COUNT)
    .flatMap((observed) =>
      rivals.map((rival) => ({
        observed,
        rival,
        hasEqualViolations: observed.violations.every((count, index) => count === rival.violations[index]),
      })),
    )
    .toArray();
  return ties.find(({ hasEqualViolations }) => hasEqualViolations) ?? ties.at(0);
}

/** On categorical data, on-line MaxEnt learners are judged by their best candidates, and batch ones by probabilities. */
export const isJudgedByWinners = (outcome: GrammarOutcome): boolean =>
  outcome.kind === 'weights' && outcome.model === 'maxent' && !outcome.fit;

const getNoiselessModel = (grammar: Grammar): OutputModel =>
  grammar.model === 'ot'
    ? { model: 'ranking', ranking: grammar.ranking }
    : { model: grammar.model, weights: grammar.weights, noise: 0, isFloored: false };

/** Computes the MaxEnt probabilities of only the observed forms, which is fast enough to follow a weight slider. */
function predictObservedForms(problem: Problem, weights: readonly number[]): FormPrediction[][] {
  const likelihood = getFormLikelihood(problem);
  likelihood.computeLogLikelihood(new Float64Array(weights), new Float64Array(weights.length));
  let eventIndex = 0;
  return problem.inputs.map((input) =>
    input.observed.map(({ form, frequency, root }) => ({
      input: input.name,
      form,
      frequency,
      observed: frequency / computeTotalFrequency(input),
      predicted: root === EMPTY_ROOT ? 0 : Math.exp(likelihood.getLogProbability(eventIndex++)),
    })),
  );
}

/**
 * Evaluates `grammar` on each input. `sampledDistribution` gives the probabilities of a grammar with noise. Variable
 * data are judged by probabilities. Categorical data are judged by winners, except under MaxEnt without
 * `judgeByWinners`.
 */
export function evaluateInputs(
  problem: Problem,
  grammar: Grammar,
  judgeByWinners = false,
  sampledDistribution?: OutputDistribution,
): InputEvaluation[] {
  const optima = computeOptimalPaths(problem.lattice, grammar);
  const isVariable = hasFreeVariation(problem);
  const distribution =
    sampledDistribution ?? (isVariable ? computeOutputDistribution(problem, getNoiselessModel(grammar)) : undefined);
  const predictionsByInput =
    distribution?.predictions ??
    (grammar.model === 'maxent' ? predictObservedForms(problem, grammar.weights) : undefined);
  const judgeByProbabilities = isVariable || (grammar.model === 'maxent' && !judgeByWinners);
  return problem.inputs.map((input, inputIndex) => {
    const totalFrequency = computeTotalFrequency(input);
    const predictions = predictionsByInput?.[inputIndex];
    const isWinnerCorrect = hasCorrectWinner(optima, input);
    const matchesDistribution = predictions && isInputMatched(predictions);
    return {
      input: input.name,
      winner: findFirstWinner(problem, optima, input),
      optimalCandidateCount: optima.optimalCounts[input.root],
      observed: input.observed.map(({ form, frequency }, formIndex) => ({
        form,
        proportion: frequency / totalFrequency,
        probability: predictions?.[formIndex].predicted,
      })),
      isCorrect: judgeByProbabilities ? matchesDistribution === true : isWinnerCorrect,
      hasCorrectWinner: isWinnerCorrect,
      matchesDistribution,
      tie: findWinnerTie(problem, optima, input),
      predictions: distribution && predictions,
      sampleCount: distribution?.sampleCount ?? undefined,
    };
  });
}

/** Evaluates the grammar of `outcome` on each input, with the evaluation noise in its learner's `settings`. */
export function evaluateOutcomeInputs(
  problem: Problem,
  outcome: GrammarOutcome,
  settings: SettingValues,
): InputEvaluation[] {
  const model = getOutputModel(outcome, settings);
  const distribution = isSampledModel(model) ? computeOutputDistribution(problem, model) : undefined;
  return evaluateInputs(problem, getOutcomeGrammar(outcome), isJudgedByWinners(outcome), distribution);
}

export interface TableauRow extends Candidate {
  readonly isWinner: boolean;
  /** The proportion of the input's total frequency that has this candidate's form. */
  readonly observedProportion: number;
  /** Only for a weighted grammar. */
  readonly harmony?: number;
  /** Only for a stochastic grammar. */
  readonly probability?: number;
  /** For noiseless MaxEnt and a parse of an observed form: the conditional probability of the parse given that form. */
  readonly parseProbability?: number;
}

export interface InputTableau {
  readonly input: string;
  readonly constraints: readonly string[];
  /** The constraints' indices, by descending rank or weight. */
  readonly order: readonly number[];
  /**
   * Best first: the best candidates, the best parses of each observed form, and the best candidate of an unobserved
   * form.
   */
  readonly rows: readonly TableauRow[];
  readonly candidateCount: number;
  /** Under noiseless MaxEnt: each constraint's mean violations in the model, and in the data as the model parses them. */
  readonly expected?: readonly number[];
  readonly observed?: readonly number[];
}

export const getConstraintOrder = (grammar: Grammar): readonly number[] =>
  grammar.model === 'ot'
    ? grammar.ranking
    : [...grammar.weights.keys()].sort((a, b) => grammar.weights[b] - grammar.weights[a]);

/** Negative if the grammar prefers violations `a` to `b`. */
export function compareViolations(grammar: Grammar, a: readonly number[], b: readonly number[]): number {
  if (grammar.model !== 'ot')
    return sumValues(
      grammar.weights.map((weight, constraintIndex) => weight * (a[constraintIndex] - b[constraintIndex])),
    );
  const decisiveIndex = grammar.ranking.find((constraintIndex) => a[constraintIndex] !== b[constraintIndex]);
  return decisiveIndex === undefined ? 0 : a[decisiveIndex] - b[decisiveIndex];
}

/** Computes the log of the summed exp(harmony) of the candidates under `root`, and their expected violations. */
function computeMoments(
  lattice: Lattice,
  root: number,
  weights: readonly number[],
): { logMass: number; means: number[] } {
  const gradient = new Float64Array(weights.length);
  const likelihood = new Likelihood(lattice, [{ chosenRoot: root, candidateRoot: END_NODE, count: 1 }]);
  const logMass = likelihood.computeLogLikelihood(new Float64Array(weights), gradient);
  return { logMass, means: Array.from(gradient, (derivative) => 0 - derivative) };
}

/**
 * Returns weights that order nearly all candidates as `ranking` does. They are used only to select the losers to
 * display.
 */
const approximateRankingAsWeights = (ranking: readonly number[]): number[] =>
  ranking.map((_, constraintIndex) => 8 ** -ranking.indexOf(constraintIndex));

/**
 * Builds the tableau of `input`, one of `problem.inputs`, with its `bestCandidateCount` best candidates. If
 * `outputModel` needs sampling, it gives the probabilities, while winners and harmonies are still those of `grammar`.
 */
export function buildInputTableau(
  problem: Problem,
  grammar: Grammar,
  input: ProblemInput,
  bestCandidateCount = 8,
  outputModel?: OutputModel,
): InputTableau {
  const extendedProblem = addRivals(problem);
  const { lattice, constraints } = extendedProblem;
  const optima = computeOptimalPaths(lattice, grammar);
  const weights = grammar.model === 'ot' ? approximateRankingAsWeights(grammar.ranking) : grammar.weights;
  const costs = computeLabelCosts(lattice, weights);
  const listBestPaths = (root: number, count: number): LatticePath[] => [
    ...enumeratePaths(lattice, root, (edge) => optima.isOptimalEdge[edge] === 1).take(count),
    ...findBestPaths(lattice, costs, root, count).map(({ path }) => path),
  ];
  const parsableForms = input.observed.filter(({ root }) => root !== EMPTY_ROOT);
  const displayedPaths = [
    ...listBestPaths(input.root, bestCandidateCount),
    ...parsableForms.flatMap(({ root }) => listBestPaths(root, Math.ceil(bestCandidateCount / 2))),
    ...listBestPaths(extendedProblem.rivals[problem.inputs.indexOf(input)], 1),
  ];
  const candidates = new Map(
    displayedPaths.map((path) => [
      path.map((edge) => lattice.outputSymbol[edge]).join(),
      buildCandidate(extendedProblem, input, path),
    ]),
  );
  const sortedCandidates = [...candidates.values()].sort((a, b) =>
    compareViolations(grammar, a.violations, b.violations),
  );

  const getObservedProportion = (form: string): number =>
    (input.observed.find((datum) => datum.form === form)?.frequency ?? 0) / (computeTotalFrequency(input) || 1);
  const sampledProbabilities =
    outputModel && isSampledModel(outputModel)
      ? computeCandidateProbabilities(problem, outputModel, input, sortedCandidates)
      : undefined;
  const inputMoments =
    grammar.model === 'maxent' && !sampledProbabilities ? computeMoments(lattice, input.root, weights) : undefined;
  const momentsByForm = new Map(
    inputMoments ? parsableForms.map(({ form, root }) => [form, computeMoments(lattice, root, weights)]) : [],
  );
  const rows = sortedCandidates.map((candidate, rowIndex): TableauRow => {
    const harmony =
      0 - sumValues(weights.map((weight, constraintIndex) => weight * candidate.violations[constraintIndex]));
    const formMoments = momentsByForm.get(candidate.form);
    return {
      ...candidate,
      isWinner: rowIndex < optima.optimalCounts[input.root],
      observedProportion: getObservedProportion(candidate.form),
      harmony: grammar.model === 'ot' ? undefined : harmony,
      probability: inputMoments ? Math.exp(harmony - inputMoments.logMass) : sampledProbabilities?.[rowIndex],
      parseProbability: formMoments && Math.exp(harmony - formMoments.logMass),
    };
  });
  const observed = constraints.map((_, constraintIndex) =>
    sumValues([...momentsByForm].map(([form, { means }]) => getObservedProportion(form) * means[constraintIndex])),
  );
  return {
    input: input.name,
    constraints,
    order: getConstraintOrder(grammar),
    rows,
    candidateCount: countPaths(problem.lattice)[input.root],
    expected: inputMoments?.means,
    observed: momentsByForm.size > 0 ? observed : undefined,
  };
}
