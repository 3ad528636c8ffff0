import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { computeOptimalPaths } from '../../../src-main/grammar/grammar.ts';
import { findBestPaths } from '../../../src-main/grammar/lattice/best-paths.ts';
import { EMPTY_ROOT } from '../../../src-main/grammar/lattice/lattice.ts';
import { computeHgOptimalPaths, computeLabelCosts } from '../../../src-main/grammar/lattice/optimal-paths.ts';
import { buildCandidate, buildProblemFromForms, buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { addRivals } from '../../../src-main/grammar/rivals.ts';
import { enumerateWinners, findWrongWinners } from '../../../src-main/grammar/winners.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import {
  createShapeArbitrary,
  createWeightsArbitrary,
  computeCandidateCost,
  filterByMinCost,
  listLatticeCandidates,
  listSortedParses,
  listReferenceCandidates,
  buildTableaux,
  convertToTableaux,
} from '../enumeration.ts';
import { createUnitFrequencyData, TS_CONSTRAINT_SET } from '../problems.ts';

const CONSTRAINT_NAMES = TS_CONSTRAINT_SET.constraints.map(({ name }) => name);

/**
 * Generates a problem for one word with up to `formCount` observed forms, either generated or from listed tableaux, and
 * its reference candidates.
 */
const createWordArbitrary = (formCount = 1) =>
  fc
    .tuple(createShapeArbitrary(), fc.array(fc.nat(), { minLength: 1, maxLength: formCount }), fc.boolean())
    .map(([shape, randomIndices, isFromFile]) => {
      const allCandidates = listReferenceCandidates(shape, CONSTRAINT_NAMES);
      const forms = randomIndices.map((randomIndex) => allCandidates[randomIndex % allCandidates.length].form);
      const generatedProblem = buildProblemFromForms(TS_CONSTRAINT_SET, createUnitFrequencyData(...forms));
      return {
        all: allCandidates,
        forms,
        problem: isFromFile ? buildProblemFromTableaux(convertToTableaux(generatedProblem)) : generatedProblem,
      };
    });

function expectWinners({ problem, forms }, grammar, expectedWinners) {
  const optimalPaths = computeOptimalPaths(problem.lattice, grammar);
  const [input] = problem.inputs;
  expect(listSortedParses(enumerateWinners(problem, optimalPaths, input))).toEqual(listSortedParses(expectedWinners));
  expect(optimalPaths.optimalCounts[input.root]).toBe(expectedWinners.length);
  expect(findWrongWinners(problem, optimalPaths)).toEqual(
    expectedWinners.every(({ form }) => form === forms[0]) ? [] : [input.name],
  );
}

it('finds every most harmonic candidate, including ties affected by rounding error', async () => {
  const smallWeightsArbitrary = fc.array(fc.integer({ min: -1, max: 3 }), { minLength: 12, maxLength: 12 });
  await fc.assert(
    fc.property(
      createWordArbitrary(),
      smallWeightsArbitrary,
      fc.constantFrom(1, 0.1, 333.3),
      (word, integerWeights, scale) => {
        const expectedWinners = filterByMinCost(word.all, (candidate) =>
          computeCandidateCost(candidate, integerWeights),
        );
        expectWinners(word, { model: 'hg', weights: integerWeights.map((weight) => weight * scale) }, expectedWinners);
      },
    ),
  );
});

it('finds every optimal candidate under a total or partial ranking', async () => {
  await fc.assert(
    fc.property(createWordArbitrary(), fc.shuffledSubarray([...CONSTRAINT_NAMES.keys()]), (word, ranking) => {
      const expectedWinners = ranking.reduce(
        (remainingCandidates, constraintIndex) =>
          filterByMinCost(remainingCandidates, ({ violations }) => violations[constraintIndex]),
        word.all,
      );
      expectWinners(word, { model: 'ot', ranking }, expectedWinners);
    }),
  );
});

it('lists the 10 lowest-cost candidates in order', async () => {
  await fc.assert(
    fc.property(
      createWordArbitrary(),
      createWeightsArbitrary(12, 0, 1000),
      ({ all: allCandidates, problem }, weights) => {
        const { lattice, inputs } = problem;
        const bestPaths = findBestPaths(lattice, computeLabelCosts(lattice, weights), inputs[0].root, 10);
        const candidates = bestPaths.map(({ path }) => buildCandidate(problem, inputs[0], path));
        const expectedCosts = allCandidates
          .map((candidate) => computeCandidateCost(candidate, weights))
          .sort((a, b) => a - b)
          .slice(0, 10);
        expectValuesClose(
          bestPaths.map(({ cost }) => cost),
          expectedCosts,
          1e-9,
        );
        expectValuesClose(
          candidates.map((candidate) => computeCandidateCost(candidate, weights)),
          expectedCosts,
          1e-9,
        );
        expect(new Set(listSortedParses(candidates)).size).toBe(expectedCosts.length);
      },
    ),
  );
});

it('gives as rivals exactly the candidates of unobserved forms', async () => {
  await fc.assert(
    fc.property(createWordArbitrary(3), ({ all: allCandidates, forms, problem }) => {
      const extendedProblem = addRivals(problem);
      const expectedRivals = allCandidates.filter(({ form }) => !forms.includes(form));
      expect(
        listSortedParses(listLatticeCandidates(extendedProblem, extendedProblem.inputs[0], extendedProblem.rivals[0])),
      ).toEqual(listSortedParses(expectedRivals));
      expect(extendedProblem.rivals[0] === EMPTY_ROOT).toBe(expectedRivals.length === 0);
    }),
  );
});

it('fails a tie with another form, requires the most frequent of several observed forms, and passes an input with no data', () => {
  // prettier-ignore
  const problem = buildProblemFromTableaux(buildTableaux(['A'], {
    tied: [[1, 1], [0, 1]],
    frequentWins: [[3, 0], [1, 1]],
    infrequentWins: [[3, 1], [1, 0]],
    equalFrequencies: [[2, 1], [2, 1], [0, 2]],
    noData: [[0, 1], [0, 2]],
  }));
  expect(findWrongWinners(problem, computeHgOptimalPaths(problem.lattice, [1]))).toEqual(['tied', 'infrequentWins']);
});
