import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LatticeEvaluator } from '../../../src-main/grammar/lattice/lattice-evaluator.ts';
import { enumeratePaths, sumPathViolations } from '../../../src-main/grammar/lattice/lattice.ts';
import { computeOtOptimalPaths } from '../../../src-main/grammar/lattice/optimal-paths.ts';
import { MixedRadixRanking } from '../../../src-main/grammar/lattice/mixed-radix-ranking.ts';
import { PathBuffer } from '../../../src-main/grammar/lattice/path-buffer.ts';
import { buildCandidate } from '../../../src-main/grammar/problem.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { createExplicitProblem, buildTesarSmolenskyProblem } from '../../learners/online/problems.ts';
import { expectDistribution } from '../../support/goodness-of-fit.ts';

const wordProblem = buildTesarSmolenskyProblem(52, 'LHLLL');
const getPathEdges = (pathBuffer) => [...pathBuffer.edges.subarray(0, pathBuffer.length)];

/** Returns every candidate of the first input, with its cost minus the minimum cost. */
function computeRelativeCosts({ lattice, inputs }, weights) {
  const costs = [...enumeratePaths(lattice, inputs[0].root)].map((path) => [
    path.join(),
    sumPathViolations(lattice, path).reduce(
      (total, count, constraintIndex) => total + count * weights[constraintIndex],
      0,
    ),
  ]);
  const minCost = Math.min(...costs.map(([, cost]) => cost));
  return costs.map(([path, cost]) => [path, cost - minCost]);
}

function createSampler({ lattice, inputs }, methodName) {
  const [evaluator, pathBuffer, random] = [
    new LatticeEvaluator(lattice, [inputs[0].root]),
    new PathBuffer(lattice),
    new Random(5),
  ];
  const samplePath = () => {
    evaluator[methodName](random, pathBuffer);
    return getPathEdges(pathBuffer).join();
  };
  return { evaluator, pathBuffer, samplePath };
}

function encodeRanking(lattice, ranking) {
  const encodedRanking = new MixedRadixRanking(lattice);
  // Ranking twice checks that no state from the first call affects the second.
  encodedRanking.rankByValues(Float64Array.from(ranking, (_, constraintIndex) => ranking.indexOf(constraintIndex)));
  encodedRanking.rankByValues(Float64Array.from(ranking, (_, constraintIndex) => -ranking.indexOf(constraintIndex)));
  return encodedRanking;
}

describe('sampling from a MaxEnt grammar', () => {
  it.each([
    ['no weights', wordProblem, Array(12).fill(0)],
    ['small weights', wordProblem, [0.3, 1.1, 0.9, 0.52, 1.7, 0.06, 0.4, 0.13, 0.31, 0.06, 0.18, 1.2]],
    ['weights of both signs', wordProblem, [-1, 0.5, 2, -0.7, 0, 1, -2, 0.3, 0.1, -0.2, 0.4, 3]],
    ['weights in the thousands', wordProblem, [5000, 3000.5, 3000, 1000, 0.7, 0, 0, 0.4, 0, 0, 0, -2000]],
    [
      'reduced costs that the table rounds to 0',
      createExplicitProblem([
        [1, [0], [0.062]],
        [0, [0.124], [900]],
      ]),
      [1],
    ],
  ])('matches the exact distribution under %s', (_, problem, weights) => {
    const { evaluator, samplePath } = createSampler(problem, 'sampleMaxEntPath');
    evaluator.evaluateWeights(new Float64Array(weights));
    evaluator.computeMaxEntMass();
    expectDistribution(
      new Map(computeRelativeCosts(problem, weights).map(([path, relativeCost]) => [path, Math.exp(-relativeCost)])),
      100_000,
      samplePath,
    );
  });
});

describe('sampling an optimal candidate', () => {
  it.each([
    ['all 300 tie', Array(12).fill(0)],
    ['only Parse has a nonzero weight', [0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]],
    ['tied costs differ only by rounding error', [0, 0.1 + 0.2, 0.3, 0.3, 0, 0, 0, 0, 0, 0, 0, 0]],
    ['there is one winner', [1.1, 9, 2.3, 4, 5.7, 0.6, 0.7, 3.1, 0.9, 0.21, 0.13, 1.2]],
  ])('is uniform over the optimal candidates where %s', (_, weights) => {
    const { evaluator, samplePath } = createSampler(wordProblem, 'sampleOptimalPath');
    evaluator.evaluateWeights(new Float64Array(weights));
    expectDistribution(
      new Map(
        computeRelativeCosts(wordProblem, weights).map(([path, relativeCost]) => [path, Number(relativeCost < 1e-12)]),
      ),
      20_000,
      samplePath,
    );
  });

  it('detects whether a sampled candidate has the observed form', () => {
    const { evaluator, pathBuffer, samplePath } = createSampler(wordProblem, 'sampleOptimalPath');
    const [input] = wordProblem.inputs;
    evaluator.evaluateWeights(new Float64Array(12));
    for (let index = 0; index < 1500; index++) {
      samplePath();
      const { form } = buildCandidate(wordProblem, input, getPathEdges(pathBuffer));
      expect(pathBuffer.isUnderRoot(input.observed[0].root)).toBe(form === input.observed[0].form);
    }
  });
});

describe('evaluating by a ranking', () => {
  const createRankingArbitrary = (constraintCount) =>
    fc.shuffledSubarray([...Array(constraintCount).keys()], { minLength: constraintCount });

  function expectMatchesElimination(problem, ranking) {
    const { lattice, inputs } = problem;
    const { isOptimalEdge, optimalCounts, areTied } = computeOtOptimalPaths(lattice, ranking);
    const encodedRanking = encodeRanking(lattice, ranking);
    const combinedEvaluator = new LatticeEvaluator(
      lattice,
      inputs.flatMap(({ root, observed }) => [observed[0].root, root]),
    );
    combinedEvaluator.evaluateRanking(encodedRanking);
    combinedEvaluator.countOptimalPaths();
    inputs.forEach(({ root, observed: [datum] }, index) => {
      expect(combinedEvaluator.getOptimalProportion(2 * index, 2 * index + 1)).toBe(
        areTied(datum.root, root) ? optimalCounts[datum.root] / optimalCounts[root] : 0,
      );
      const [evaluator, pathBuffer] = [new LatticeEvaluator(lattice, [root]), new PathBuffer(lattice)];
      evaluator.evaluateRanking(encodedRanking);
      expect(evaluator.sampleOptimalPath(new Random(index), pathBuffer)).toBe(optimalCounts[root] === 1);
      expect(getPathEdges(pathBuffer).every((edge) => isOptimalEdge[edge])).toBe(true);
    });
  }

  it('agrees with eliminating candidates one constraint at a time', async () => {
    const problem = buildTesarSmolenskyProblem(121, 'LL,LHL,HLLH,LLLLL,LLLLLLL');
    await fc.assert(fc.property(createRankingArbitrary(12), (ranking) => expectMatchesElimination(problem, ranking)));
  });

  it('stays exact on a word whose violations need more than one double', async () => {
    const { lattice, inputs } = buildTesarSmolenskyProblem(1, `LL,${'LH'.repeat(15)}`);
    const problem = { inputs, lattice: { ...lattice, violations: lattice.violations.map((count) => 1000 * count) } };
    expect(encodeRanking(problem.lattice, [...Array(12).keys()]).tierCount).toBeGreaterThan(1);
    await fc.assert(
      fc.property(createRankingArbitrary(12), (ranking) => expectMatchesElimination(problem, ranking)),
      { numRuns: 20 },
    );
  });

  it.each([
    ['small', [0, 1, 2]],
    ['negative', [-3, 0, 1]],
    ['fractional', [0, 0.1, 0.1 + 1e-12, -2.5]],
    ['huge', [0, 1, 2 ** 40, 2 ** 40 + 1, 1e18]],
  ])('stays exact with 60 constraints and %s violations', async (_, counts) => {
    const countArbitrary = fc.constantFrom(...counts);
    const changesArbitrary = fc.array(fc.tuple(fc.nat(59), countArbitrary), { maxLength: 2 });
    const arbitraries = [
      fc.array(countArbitrary, { minLength: 60, maxLength: 60 }),
      fc.array(changesArbitrary, { minLength: 6 }),
      createRankingArbitrary(60),
    ];
    await fc.assert(
      fc.property(...arbitraries, (baseRow, variants, ranking) => {
        const rows = variants.map((variant) =>
          variant.reduce((row, [constraintIndex, value]) => row.with(constraintIndex, value), baseRow),
        );
        expectMatchesElimination(
          createExplicitProblem([
            [1, ...rows.slice(0, 3)],
            [0, ...rows.slice(3)],
          ]),
          ranking,
        );
      }),
      { numRuns: 30 },
    );
  });
});

it('draws the same MaxEnt candidates whether the masses are computed first or on demand', () => {
  const [eager, lazy] = [0, 1].map(() => createSampler(wordProblem, 'sampleMaxEntPath'));
  const random = new Random(1);
  for (let trialIndex = 0; trialIndex < 3000; trialIndex++) {
    // Whole numbers produce ties, and the scale varies how far the optimal candidate dominates.
    const weights = Float64Array.from({ length: 12 }, () => (random.sampleInteger(12) - 2) * (trialIndex % 10));
    for (const { evaluator } of [eager, lazy]) evaluator.evaluateWeights(weights);
    eager.evaluator.computeMaxEntMass();
    expect(lazy.samplePath()).toBe(eager.samplePath());
    const [isEagerUnique, isLazyUnique] = [eager, lazy].map(({ evaluator, pathBuffer }) =>
      evaluator.sampleMaxEntPath(new Random(trialIndex), pathBuffer),
    );
    expect(isLazyUnique).toBe(isEagerUnique);
  }
});
