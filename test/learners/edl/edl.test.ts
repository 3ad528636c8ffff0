import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createFullBatch } from '../../../src-main/learners/edl/batches.ts';
import { edlLearner } from '../../../src-main/learners/edl/edl.ts';
import { PairwiseGrammar } from '../../../src-main/learners/edl/pairwise-grammar.ts';
import { PartialOrder } from '../../../src-main/learners/edl/partial-order.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { expectDistribution } from '../../support/goodness-of-fit.ts';
import { createExplicitProblem, runLearner, buildTesarSmolenskyProblem } from '../online/problems.ts';

/** Returns the transitive closure of the matrix `dominance` after adding `higherItem` ≫ `lowerItem`. */
const addPairWithClosure = (dominance, higherItem, lowerItem) =>
  dominance.map((row, a) =>
    row.map(
      (isDominant, b) =>
        isDominant || ((a === higherItem || dominance[a][higherItem]) && (b === lowerItem || dominance[lowerItem][b])),
    ),
  );
const createEmptyOrder = (size) => Array.from({ length: size }, () => Array(size).fill(false));
const countDominatedItems = (dominance) => dominance.map((row) => row.filter(Boolean).length);

describe('a partial order', () => {
  it('stays closed under transitivity, past 32 and 64 items', async () => {
    const item = fc.constantFrom(0, 1, 2, 30, 31, 32, 33, 63, 64, 69);
    await fc.assert(
      fc.property(fc.array(fc.tuple(item, item), { minLength: 20, maxLength: 40 }), (pairs) => {
        const order = new PartialOrder(70);
        let dominance = createEmptyOrder(70);
        for (const [a, b] of pairs) {
          expect(order.isOrdered(a, b)).toBe(a === b || dominance[a][b] || dominance[b][a]);
          if (order.isOrdered(a, b)) continue;
          order.addPair(a, b);
          dominance = addPairWithClosure(dominance, a, b);
        }
        expect([...order.dominanceCounts]).toEqual(countDominatedItems(dominance));
      }),
      { numRuns: 25 },
    );
  });
});

describe('a pairwise ranking grammar', () => {
  const createGrammar = (constraintCount, probabilities) => {
    const grammar = new PairwiseGrammar(constraintCount);
    grammar.setProbabilities(probabilities);
    return grammar;
  };

  it.each([
    ['without a condition', [0.5, 0.9, 0.3, 0.2, 0.6, 0.75], false, []],
    ['under a condition', [0.5, 0.9, 0.3, 0.2, 0.6, 0.75], true, [[1, 0]]],
    [
      'with a fixed pair, which is ordered first',
      [0.5, 1, 0.3, 0.2, 0.6, 0.75],
      true,
      [
        [0, 2],
        [1, 0],
      ],
    ],
  ])(
    'samples each ranking as often as visiting the pairs in random order would, %s',
    (_, values, hasCondition, pairs) => {
      const grammar = PairwiseGrammar.fromMatrix(createGrammar(4, values).buildProbabilityMatrix());
      expect([...grammar.probabilities]).toEqual(values);
      const probabilityMatrix = grammar.buildProbabilityMatrix();
      const expectedProbabilities = new Map();
      const enumerateRankings = (dominance, probability) => {
        const unorderedPairs = dominance.flatMap((row, a) =>
          row.flatMap((isDominant, b) => (a === b || isDominant || dominance[b][a] ? [] : [[a, b]])),
        );
        if (unorderedPairs.length === 0) {
          const ranking = [3, 2, 1, 0].map((count) => countDominatedItems(dominance).indexOf(count)).join();
          expectedProbabilities.set(ranking, (expectedProbabilities.get(ranking) ?? 0) + probability);
        }
        for (const [a, b] of unorderedPairs)
          enumerateRankings(
            addPairWithClosure(dominance, a, b),
            (probability * probabilityMatrix[a][b]) / (unorderedPairs.length / 2),
          );
      };
      enumerateRankings(
        pairs.reduce((dominance, [a, b]) => addPairWithClosure(dominance, a, b), createEmptyOrder(4)),
        1,
      );
      if (hasCondition) grammar.setCondition(0, false);
      const random = new Random(1);
      expectDistribution(expectedProbabilities, 50_000, () => grammar.sampleRanking(random).join());
    },
  );

  it('breaks a cycle at the pair with the lowest confidence', () => {
    expect([...createGrammar(3, [0.9, 0.2, 0.6]).computeMostProbableRanking()]).toEqual([2, 0, 1]);
  });

  it.each([
    ['fixes the pair that two fixed pairs imply', [1, 0.2, 1], [1, 1, 1]],
    ['fixes a pair within rounding error of 0 or 1', [1 - 1e-15, 1e-15, 0.9], [1, 0, 0]],
    ['does not fix a pair that is only close', [1 - 1e-12, 0.2, 1], [1 - 1e-12, 0.2, 1]],
    ['reverses the pair with the lowest confidence in a cycle of fixed pairs', [1, 1e-15, 1], [1, 1, 1]],
  ])('%s', (_, probabilities, expectedProbabilities) => {
    expect([...createGrammar(3, probabilities).probabilities]).toEqual(expectedProbabilities);
  });
});

describe('EDL', () => {
  const variableProblem = createExplicitProblem([
    [3, [0, 1]],
    [1, [1, 0]],
  ]);

  it("updates by Bayes' rule, weighting forms by frequency", () => {
    const { probabilities, dataHeard } = runLearner(edlLearner, variableProblem, { iterations: 1 });
    expect(probabilities[0][1]).toBeCloseTo(0.75, 5);
    expect(probabilities[1][0]).toBeCloseTo(0.25, 5);
    expect(dataHeard).toBe(2);
  });

  it('scales on-line updates by the rate', () => {
    const { probabilities } = runLearner(
      edlLearner,
      createExplicitProblem([
        [1, [0, 1]],
        [0, [1, 0]],
      ]),
      { update: 'online', data: 2, rate: 0.2 },
    );
    expect(probabilities[0][1]).toBeCloseTo(0.68, 5);
  });

  it('does not update on a form that no ranking generates', () => {
    const outcome = runLearner(
      edlLearner,
      createExplicitProblem([
        [1, [1, 1]],
        [0, [0, 1]],
      ]),
      { iterations: 3 },
    );
    expect(outcome).toMatchObject({
      success: false,
      wrong: ['input 0'],
      probabilities: [
        [0, 0.5],
        [0.5, 0],
      ],
    });
  });

  it('evaluates a single constraint, which forms no pairs', () => {
    const outcome = runLearner(
      edlLearner,
      createExplicitProblem([
        [1, [0]],
        [0, [1]],
      ]),
    );
    expect(outcome).toMatchObject({ success: true, strata: [[0]] });
    expect(outcome.curve.at(-1).errorRate).toBe(0);
  });

  it.each(['batch', 'online'])('learns a stress pattern with hidden feet, and stops early (%s)', (update) => {
    const outcome = runLearner(edlLearner, buildTesarSmolenskyProblem(5, '2-4'), { update, samples: 10 });
    expect(outcome).toMatchObject({ kind: 'ranking-probabilities', success: true });
    expect(outcome.dataHeard).toBeLessThan(1000);
    expect(outcome.dataToCriterion).toBeGreaterThan(0);
    expect(outcome.dataHeard - outcome.dataToCriterion).toBe(5 * 28 - (update === 'batch' ? 28 : 1));
    expect(outcome.curve[0]).toMatchObject({ time: 0, values: Array(12).fill(5.5) });
    expect(outcome.curve.at(-1).errorRate).toBeLessThan(outcome.curve[0].errorRate / 2);
  });

  it('learns language 79, which needs the transitive closure of the fixed pairs', () => {
    expect(runLearner(edlLearner, buildTesarSmolenskyProblem(79)).success).toBe(true);
  });

  it('processes 100 examples for each form on-line, unless `data` is set', () => {
    expect(runLearner(edlLearner, variableProblem, { update: 'online' }).dataHeard).toBe(200);
    expect(runLearner(edlLearner, variableProblem, { update: 'online', data: 7 }).dataHeard).toBe(7);
  });

  it('is judged by its output distribution on variable data', () => {
    const outcome = runLearner(edlLearner, variableProblem, { iterations: 5 });
    expect(outcome.success).toBe(true);
    expect(outcome.distributionFit.meanAbsoluteError).toBeLessThan(0.01);
    expect(outcome).not.toHaveProperty('dataToCriterion');
    expect(runLearner(edlLearner, variableProblem, { iterations: 0 }).success).toBe(false);
  });

  it('reports progress for each pair of 64 constraints', () => {
    const rows = [0, 1].map((parity) => Array.from({ length: 64 }, (_, index) => (index + parity) % 2));
    const reports = [];
    const observer = { recordPoint() {}, reportProgress: (...report) => reports.push(report) };
    const settings = edlLearner.settings.parse({ iterations: 1, samples: 1 });
    edlLearner.learn(
      createExplicitProblem([
        [1, rows[0]],
        [0, rows[1]],
      ]),
      settings,
      new Random(1),
      observer,
    );
    expect(reports).toEqual(Array.from({ length: 2016 }, (_, pairIndex) => [pairIndex / 2016, 1]));
  });

  it('counts the same matches after its survivor table overflows', async () => {
    const problem = buildTesarSmolenskyProblem(5, '2-4');
    const batches = [createFullBatch(problem), createFullBatch(problem, 1)];
    await fc.assert(
      fc.property(fc.shuffledSubarray([...problem.constraints.keys()], { minLength: 12 }), (ranking) => {
        const matchCounts = batches.map(({ frequencies }) => new Float64Array(frequencies.length));
        batches.forEach(({ addMatches }, index) => addMatches(new Int32Array(ranking), matchCounts[index]));
        expect(matchCounts[1]).toEqual(matchCounts[0]);
      }),
    );
  });

  it('rejects more than 100 constraints', () => {
    expect(() => edlLearner.validateSettings(Array(101).fill('C'), edlLearner.settings.parse({}))).toThrow(
      /at most 100 constraints/,
    );
  });

  it('runs all iterations if early stopping is disabled or forms vary', () => {
    expect(
      runLearner(
        edlLearner,
        createExplicitProblem([
          [1, [0, 1]],
          [0, [1, 0]],
        ]),
        { iterations: 40, earlyStop: false },
      ).dataHeard,
    ).toBe(40);
    expect(runLearner(edlLearner, variableProblem, { iterations: 40 }).dataHeard).toBe(80);
  });
});
