import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { listPermutations, runSolver } from './run-solver.ts';

const createRange = (count) => [...Array(count).keys()];

/**
 * A vertex of {w ≥ 0, Aw ≥ 1} is a ratio of determinants. With three constraints and violations up to 2 its numerators
 * are at most 16, so if any weights are feasible, some integer weights up to 16 are.
 */
const MODELS = {
  hg: {
    constraintCount: 3,
    weightVectors: createRange(17 ** 3).map((index) => [
      index % 17,
      Math.floor(index / 17) % 17,
      Math.floor(index / 17 ** 2),
    ]),
  },
  ot: { constraintCount: 4, weightVectors: listPermutations(createRange(4)).map(convertRankingToWeights) },
};

function convertRankingToWeights(ranking) {
  return ranking.map((_, constraintIndex) => 3 ** (ranking.length - ranking.indexOf(constraintIndex)));
}

/** Creates an arbitrary for tableaux whose first output is the observed one. */
function createTableauxArbitrary(constraintCount) {
  const violationsArbitrary = fc.array(fc.nat(2), { minLength: constraintCount, maxLength: constraintCount });
  const createParsesArbitrary = (maxLength) =>
    fc.uniqueArray(violationsArbitrary, { minLength: 1, maxLength, selector: String });
  return fc
    .array(fc.tuple(createParsesArbitrary(4), createParsesArbitrary(2)), { minLength: 2, maxLength: 5 })
    .map((tableaux) =>
      tableaux.map((outputs, inputIndex) => ({
        input: `w${inputIndex}`,
        outputs: outputs.map((rows, outputIndex) => ({
          form: `w${inputIndex}f${outputIndex}`,
          frequency: outputIndex === 0 ? 1 : 0,
          parses: rows.map((violations, parseIndex) => ({
            parse: `w${inputIndex}f${outputIndex}p${parseIndex}`,
            violations,
          })),
        })),
      })),
    );
}

function computeCost(weights, { violations }) {
  let total = 0;
  for (let constraintIndex = 0; constraintIndex < weights.length; constraintIndex++)
    total += weights[constraintIndex] * violations[constraintIndex];
  return total;
}

const computeMinCost = (weights, { parses }) =>
  parses.reduce((minCost, parse) => Math.min(minCost, computeCost(weights, parse)), Infinity);
const areWeightsCorrect = (weights, tableaux) =>
  tableaux.every(
    ({ outputs: [observed, competitor] }) => computeMinCost(weights, observed) < computeMinCost(weights, competitor),
  );

describe.each(['hg', 'ot'])('the %s solver on small random tableaux', (model) => {
  const { constraintCount, weightVectors } = MODELS[model];
  const buildTestProblem = (tableaux) =>
    buildProblemFromTableaux({ constraints: createRange(constraintCount).map(String), tableaux });
  const isRepresentable = (tableaux) => weightVectors.some((weights) => areWeightsCorrect(weights, tableaux));

  it('finds a grammar if and only if one exists, and otherwise a minimal conflict', async () => {
    const kinds = new Set();
    const expectMatchesBruteForce = (tableaux) => {
      const result = runSolver(buildTestProblem(tableaux), { model });
      kinds.add(result.success ? 'grammar' : `conflict of ${result.wrong.length}`);
      expect(result.success).toBe(isRepresentable(tableaux));
      if (result.kind === 'weights') expect(areWeightsCorrect(result.weights, tableaux)).toBe(true);
      else if (result.kind === 'ranking') {
        const orders = result.strata.reduce(
          (prefixes, stratum) =>
            prefixes.flatMap((prefix) => listPermutations(stratum).map((suffix) => [...prefix, ...suffix])),
          [[]],
        );
        expect(orders.every((order) => areWeightsCorrect(convertRankingToWeights(order), tableaux))).toBe(true);
      } else {
        const conflict = tableaux.filter(({ input }) => result.wrong.includes(input));
        expect(isRepresentable(conflict)).toBe(false);
        expect(conflict.every((_, inputIndex) => isRepresentable(conflict.toSpliced(inputIndex, 1)))).toBe(true);
      }
    };
    await fc.assert(fc.property(createTableauxArbitrary(constraintCount), expectMatchesBruteForce), { numRuns: 400 });
    expect([...kinds]).toEqual(expect.arrayContaining(['grammar', 'conflict of 1', 'conflict of 2', 'conflict of 3']));
  });

  it('lists every footing that some grammar selects without a tie, once', async () => {
    const expectMatchesBruteForce = (tableaux) => {
      const expectedFootings = weightVectors
        .filter((weights) => areWeightsCorrect(weights, tableaux))
        .map((weights) =>
          tableaux.map(({ outputs: [observedOutput] }) =>
            observedOutput.parses.filter(
              (parse) => computeCost(weights, parse) === computeMinCost(weights, observedOutput),
            ),
          ),
        )
        .filter((winners) => winners.every(({ length }) => length === 1))
        .map((winners) => winners.map(([{ parse }]) => parse).join());
      const { parses = [], complete = true } =
        runSolver(buildTestProblem(tableaux), { model, footings: 1000 }).footings ?? {};
      expect(parses.map(String).sort()).toEqual([...new Set(expectedFootings)].sort());
      expect(complete).toBe(true);
    };
    await fc.assert(fc.property(createTableauxArbitrary(constraintCount), expectMatchesBruteForce), { numRuns: 60 });
  });
});
