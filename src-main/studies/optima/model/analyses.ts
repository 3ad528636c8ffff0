import type { Problem } from '../../../grammar/problem.ts';
import { getOutcomeGrammar, type GrammarOutcome } from '../../../learners/outcome.ts';
import { computeWilsonInterval, type Interval } from '../../../numerics/interval.ts';
import { addScaledVector, computeDotProduct } from '../../../numerics/vectors.ts';
import { describeFooting, hasVariableData } from '../../../analysis/summary.ts';
import { evaluateInputs } from '../../../analysis/tableau.ts';
import { groupByAnalysis } from './grouping.ts';
import { createLossFunction, type BoundedObjective } from '../../../analysis/bounded-objective.ts';
import { normalizeGrammarVector, getGrammarVector } from './grammar-vector.ts';
import { classifyTermination, type TerminationPoint } from './termination.ts';

export interface RestartResult {
  readonly id: string;
  readonly outcome: GrammarOutcome;
}

/** A group of runs with the same winning parses. `loss`, `incorrectInputs` and `termination` are those of its typical run. */
export interface LearnedAnalysis {
  /** A, B, C… by descending run count. */
  readonly label: string;
  readonly runIds: readonly string[];
  readonly proportion: number;
  readonly interval: Interval;
  /**
   * The id of a run with exactly these winners, a loss in the interquartile range, and weights near the group's mean
   * direction.
   */
  readonly typicalRunId: string;
  readonly typicalOutcome: GrammarOutcome;
  readonly hasVariableData: boolean;
  readonly success: boolean;
  /** The MaxEnt loss or, in HG and OT, the proportion of incorrect inputs. */
  readonly loss: number;
  readonly lossRange: Interval;
  readonly incorrectInputs: readonly string[];
  /** A sentence that describes its feet. Empty if the candidates have none. */
  readonly summary: string;
  /** The winner for each of the problem's inputs. */
  readonly parses: readonly string[];
  /** Up to `MAX_VARIANT_COUNT` other sets of winners that its runs have because of near-ties. */
  readonly variants: readonly (readonly string[])[];
  /** Present only for the most frequent analyses of a batch learner. */
  readonly termination?: TerminationPoint;
}

/** Classifying a termination point costs as much as about 12 runs. */
const MAX_CLASSIFIED_ANALYSIS_COUNT = 26;

const MAX_VARIANT_COUNT = 10;

/** Formats a 0-based `index` as A to Z, then AA, AB… */
const formatAnalysisLabel = (index: number): string =>
  (index < 26 ? '' : formatAnalysisLabel(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/**
 * Of the `runs` in the interquartile range of loss, returns the one whose weights are closest to their mean direction.
 */
function findTypicalRun<Run extends RestartResult & { loss: number }>(runs: readonly Run[]): Run {
  const quartileSize = runs.length >> 2;
  const interquartileRuns = runs.toSorted((a, b) => a.loss - b.loss).slice(quartileSize, runs.length - quartileSize);
  const directions = interquartileRuns.map(
    ({ outcome }) => new Float64Array(normalizeGrammarVector(getGrammarVector(outcome))),
  );
  const directionSum = new Float64Array(directions[0].length);
  for (const direction of directions) addScaledVector(directionSum, 1, direction);
  const similarities = directions.map((direction) => computeDotProduct(direction, directionSum));
  return interquartileRuns[similarities.indexOf(Math.max(...similarities))];
}

/**
 * Groups `restarts` on `problem` into analyses, most frequent first. `boundedObjective` is what a batch learner
 * minimized.
 */
export function computeAnalyses(
  problem: Problem,
  restarts: readonly RestartResult[],
  boundedObjective?: BoundedObjective,
): LearnedAnalysis[] {
  const runsWithLoss = restarts.map(({ id, outcome }) => {
    const fittedLoss = outcome.kind === 'weights' ? outcome.fit?.loss : undefined;
    return {
      id,
      outcome,
      loss: fittedLoss ?? createLossFunction(problem, getOutcomeGrammar(outcome).model)(getGrammarVector(outcome)),
    };
  });
  const getWinningParses = ({ outcome }: RestartResult): string[] =>
    evaluateInputs(problem, getOutcomeGrammar(outcome)).map(({ winner }) => winner.parse);
  return groupByAnalysis(problem, runsWithLoss).map(({ exactRuns, runs, variantRuns }, index) => {
    const { id, outcome, loss } = findTypicalRun(exactRuns);
    const losses = runs.map((run) => run.loss).sort((a, b) => a - b);
    const evaluations = evaluateInputs(problem, getOutcomeGrammar(outcome));
    const parses = evaluations.map(({ winner }) => winner.parse);
    return {
      label: formatAnalysisLabel(index),
      runIds: runs.map((run) => run.id),
      proportion: runs.length / restarts.length,
      interval: computeWilsonInterval(runs.length, restarts.length),
      typicalRunId: id,
      typicalOutcome: outcome,
      hasVariableData: hasVariableData(evaluations),
      success: outcome.success,
      loss,
      lossRange: { low: losses[0], high: losses[losses.length - 1] },
      incorrectInputs: outcome.wrong,
      summary: describeFooting(parses),
      parses,
      variants: variantRuns.values().take(MAX_VARIANT_COUNT).map(getWinningParses).toArray(),
      termination:
        boundedObjective && index < MAX_CLASSIFIED_ANALYSIS_COUNT
          ? classifyTermination(boundedObjective, getGrammarVector(outcome))
          : undefined,
    };
  });
}
