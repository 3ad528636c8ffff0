import { describe, expect, it } from 'vitest';
import { computeAnalyses } from '../../../src-main/studies/optima/model/analyses.ts';
import { createLossFunction, createBoundedObjective } from '../../../src-main/analysis/bounded-objective.ts';
import { computeLossProfile } from '../../../src-main/studies/optima/model/loss-sampling.ts';
import { computeProportionChanges } from '../../../src-main/studies/optima/model/proportion-changes.ts';
import { buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { runRestarts } from './restarts.ts';

const buildDistribution = ({ problem, restarts }) => ({
  inputs: problem.inputs.map(({ name }) => name),
  analyses: computeAnalyses(problem, restarts),
});

describe('restarts on language 52', () => {
  const originalStudy = runRestarts('ts:52', 1000);
  const { problem, restarts, settings } = originalStudy;
  const analyses = computeAnalyses(problem, restarts, createBoundedObjective(problem, settings));
  const [trochaicAnalysis, correctAnalysis] = analyses;

  it('mostly reach the trochaic optimum, and nearly all the rest are correct', () => {
    expect(trochaicAnalysis).toMatchObject({
      label: 'A',
      success: false,
      incorrectInputs: ['[L L]', '[L H]'],
      termination: { kind: 'growing' },
    });
    expect(trochaicAnalysis.summary).toMatch(/^Trochees/);
    expect(trochaicAnalysis.loss).toBeCloseTo(0.1335, 3);
    expect(trochaicAnalysis.proportion).toBeGreaterThan(0.8);
    expect(trochaicAnalysis.proportion).toBeLessThan(0.9);
    expect(correctAnalysis).toMatchObject({ label: 'B', success: true, incorrectInputs: [] });
    expect(trochaicAnalysis.proportion + correctAnalysis.proportion).toBeGreaterThan(0.99);
  });

  it('each belong to one analysis', () => {
    expect(analyses.flatMap(({ runIds }) => runIds).sort()).toEqual(restarts.map(({ id }) => id).sort());
    expect(analyses.every(({ runIds, typicalRunId }) => runIds.includes(typicalRunId))).toBe(true);
  });

  it('are separated from the correct analysis by a loss barrier', () => {
    const [startWeights, endWeights] = [trochaicAnalysis, correctAnalysis].map(
      ({ typicalRunId }) => restarts[typicalRunId].outcome.weights,
    );
    const { losses, barrier } = computeLossProfile(createLossFunction(problem, 'maxent'), startWeights, endWeights);
    expect([losses[0], losses.at(-1)]).toEqual([
      expect.closeTo(trochaicAnalysis.loss, 9),
      expect.closeTo(correctAnalysis.loss, 9),
    ]);
    expect(barrier).toBeGreaterThan(0.1);
  });

  it('are correct more often when the disambiguating words are far more frequent', () => {
    const changedStudy = runRestarts('ts:52', 200, { frequencies: { LL: 100, LH: 100 } });
    const proportionChange = computeProportionChanges(
      buildDistribution(originalStudy),
      buildDistribution(changedStudy),
    ).find(({ original }) => original?.success);
    expect(proportionChange.changed.parses).toEqual(correctAnalysis.parses);
    expect(proportionChange.interval.low).toBeGreaterThan(0);
  });

  it('are matched with the analyses of a study that lacks some words and constraints', () => {
    const changedDistribution = buildDistribution(
      runRestarts('ts:52', 50, { frequencies: { HHHHH: 0 }, without: ['WSP'] }),
    );
    const proportionChanges = computeProportionChanges(buildDistribution(originalStudy), changedDistribution);
    expect(proportionChanges[0].changed.incorrectInputs).toEqual(trochaicAnalysis.incorrectInputs);
    expect(proportionChanges.filter((proportionChange) => proportionChange.changed)).toHaveLength(
      changedDistribution.analyses.length,
    );
  });
});

it("a change of proportion has the interval of Newcombe's example, 48 of 80 against 56 of 70", () => {
  const createDistribution = (...counts) => ({
    inputs: ['word'],
    analyses: counts.map((count, index) => ({
      runIds: Array(count),
      proportion: count / (counts[0] + counts[1]),
      parses: [index],
      variants: [],
    })),
  });
  const [{ interval }] = computeProportionChanges(createDistribution(48, 32), createDistribution(56, 14));
  expect(interval).toEqual({ low: expect.closeTo(0.0524, 4), high: expect.closeTo(0.3339, 4) });
});

it('restarts learn language 79', () => {
  expect(buildDistribution(runRestarts('ts:79', 300)).analyses.some(({ success }) => success)).toBe(true);
});

describe('grouping', () => {
  const parses = [
    { parse: 'left', violations: [1, 0, 0] },
    { parse: 'right', violations: [0, 1, 0] },
  ];
  const problem = buildProblemFromTableaux({
    constraints: ['A', 'B', 'Idle'],
    tableaux: [{ input: 'word', outputs: [{ form: 'word', frequency: 1, parses }] }],
  });
  const createRestarts = (outcomes) =>
    outcomes.map((outcome, id) => ({ id, outcome: { success: true, wrong: [], ...outcome } }));
  const groupOutcomes = (...outcomes) =>
    computeAnalyses(problem, createRestarts(outcomes)).map(({ runIds, parses }) => [parses[0], runIds]);
  const createWeightsOutcome = (...weights) => ({ kind: 'weights', model: 'maxent', weights });
  const createRankingOutcome = (...ranking) => ({
    kind: 'ranking',
    strata: ranking.map((constraintIndex) => [constraintIndex]),
  });

  it('ignores weight differences and near-ties, but not a large harmony difference', () => {
    const leftOutcomes = [
      createWeightsOutcome(0, 9, 0),
      createWeightsOutcome(1, 80, 300),
      createWeightsOutcome(4.9, 5, 0),
    ];
    expect(groupOutcomes(...leftOutcomes, createWeightsOutcome(5, 4.9, 0), createWeightsOutcome(9, 0, 0))).toEqual([
      ['left', [0, 1, 2, 3]],
      ['right', [4]],
    ]);
  });

  it('matches an analysis across two studies that resolve a near-tie differently', () => {
    const [nearlyLeft, nearlyRight] = [createWeightsOutcome(4.9, 5, 0), createWeightsOutcome(5, 4.9, 0)];
    const createDistribution = (...outcomes) => buildDistribution({ problem, restarts: createRestarts(outcomes) });
    const proportionChanges = computeProportionChanges(
      createDistribution(nearlyLeft, nearlyLeft, nearlyRight),
      createDistribution(nearlyRight),
    );
    expect(proportionChanges.map(({ change }) => change)).toEqual([0]);
  });

  it('separates a failure from a success with the same winners', () => {
    expect(
      groupOutcomes(createWeightsOutcome(0, 9, 0), { ...createWeightsOutcome(0, 9, 0), success: false }),
    ).toHaveLength(2);
  });

  it('groups rankings', () => {
    expect(
      groupOutcomes(createRankingOutcome(0, 1, 2), createRankingOutcome(2, 1, 0), createRankingOutcome(1, 0, 2)),
    ).toEqual([
      ['left', [1, 2]],
      ['right', [0]],
    ]);
  });
});
