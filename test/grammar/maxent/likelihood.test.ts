import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { END_NODE } from '../../../src-main/grammar/lattice/lattice.ts';
import { CircuitKernel } from '../../../src-main/grammar/maxent/circuit-kernel.ts';
import { Likelihood } from '../../../src-main/grammar/maxent/likelihood.ts';
import { ListKernel } from '../../../src-main/grammar/maxent/list-kernel.ts';
import { createKernel } from '../../../src-main/grammar/maxent/select-kernel.ts';
import { buildProblemFromForms, buildProblemFromTableaux, replaceData } from '../../../src-main/grammar/problem.ts';
import { sumValues } from '../../../src-main/numerics/vectors.ts';
import { generateRandomTableaux } from '../../bench/random-tableaux.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import {
  createWeightsArbitrary,
  computeExpectedViolations,
  listLatticeCandidates,
  computeLogPartition,
  convertToTableaux,
} from '../enumeration.ts';
import { TS_CONSTRAINT_SET } from '../problems.ts';

const generatedProblem = buildProblemFromForms(TS_CONSTRAINT_SET, [
  { form: '[L L1]', frequency: 3 },
  { form: '[L1 L]', frequency: 0.5 },
  { form: '[H L1 L]', frequency: 1 },
  { form: '[L2 H L1 L]', frequency: 1 },
  { form: '[L H2 L H1 L]', frequency: 20 },
]);

const buildRandomProblem = (...generatorArguments: Parameters<typeof generateRandomTableaux>) =>
  buildProblemFromTableaux(generateRandomTableaux(...generatorArguments));

/** Five constraints are sparse, which leaves the dense ones a block of four and a remainder of three. */
function buildMixedProblem() {
  let sampleIndex = 0;
  const problem = buildRandomProblem(14, 60, (uniform) =>
    sampleIndex++ % 12 < 5 && uniform > 0.2 ? 0 : 4 * uniform - 1,
  );
  const data = [2, 0.5].map((frequency, formIndex) => ({ form: `form ${formIndex}`, frequency }));
  return replaceData(problem, [[], ...Array(13).fill(data)]);
}

/** The last tableau has no data, and its candidates share their rows of violations with those of the first. */
function buildSharedRowProblem() {
  const { constraints, tableaux } = generateRandomTableaux(14, 60, (uniform) => 4 * uniform);
  const outputs = tableaux[0].outputs.map((output) => ({ ...output, frequency: 0 }));
  return buildProblemFromTableaux({ constraints, tableaux: [...tableaux, { input: 'copy', outputs }] });
}

describe.each([
  ['generated words', generatedProblem, CircuitKernel],
  ['the same words listed', buildProblemFromTableaux(convertToTableaux(generatedProblem)), CircuitKernel],
  ['random counts', buildRandomProblem(3, 100, (uniform) => Math.floor(4 * uniform)), CircuitKernel],
  ['real violations of either sign', buildRandomProblem(3, 40, (uniform) => 4 * uniform - 1), CircuitKernel],
  ['many real violations, sparse and dense, with variation', buildMixedProblem(), ListKernel],
  ['many real violations, in rows that tableaux share', buildSharedRowProblem(), ListKernel],
])('on %s', (_, problem, expectedKernel) => {
  const data = problem.inputs.flatMap((input) =>
    input.observed.map(({ root, frequency }) => ({
      event: { chosenRoot: root, candidateRoot: input.root, count: frequency },
      observedCandidates: listLatticeCandidates(problem, input, root),
      allCandidates: listLatticeCandidates(problem, input),
    })),
  );
  const likelihood = new Likelihood(
    problem.lattice,
    data.map(({ event }) => event),
  );

  it('selects the expected kernel', () => {
    expect(createKernel(problem.lattice, [])).toBeInstanceOf(expectedKernel);
  });

  it.each([
    [0, 0.1],
    [0, 10],
    [0, 37],
    [0, 150],
    [0, 1000],
    [0, 100_000],
    [-10, 10],
    [-100, 100],
    [-1000, 1000],
  ])('agrees with brute-force enumeration at weights from %d to %d', async (minWeight, maxWeight) => {
    const checkWeights = (weights) => {
      const gradient = new Float64Array(12);
      const value = likelihood.computeLogLikelihood(new Float64Array(weights), gradient);
      const logProbabilities = data.map(
        ({ observedCandidates, allCandidates }) =>
          computeLogPartition(observedCandidates, weights) - computeLogPartition(allCandidates, weights),
      );
      const violationExpectations = data.map(({ observedCandidates, allCandidates }) =>
        [observedCandidates, allCandidates].map((candidates) => computeExpectedViolations(candidates, weights)),
      );
      const sumOverEvents = (getTerm) =>
        sumValues(data.map(({ event }, eventIndex) => event.count * getTerm(eventIndex)));
      const tolerance = 1e-11 * Math.max(1, maxWeight);
      expectValuesClose([value], [sumOverEvents((eventIndex) => logProbabilities[eventIndex])], tolerance);
      expectValuesClose(
        data.map((_, eventIndex) => likelihood.getLogProbability(eventIndex)),
        logProbabilities,
        tolerance,
      );
      expectValuesClose(
        gradient,
        weights.map((_, constraintIndex) =>
          sumOverEvents(
            (eventIndex) =>
              violationExpectations[eventIndex][1][constraintIndex] -
              violationExpectations[eventIndex][0][constraintIndex],
          ),
        ),
        tolerance,
      );
    };
    await fc.assert(fc.property(createWeightsArbitrary(12, minWeight, maxWeight), checkWeights), {
      numRuns: expectedKernel === ListKernel ? 3 : 25,
    });
    checkWeights(Array(12).fill(maxWeight));
    checkWeights(Array(12).fill(minWeight));
  });
});

it.each([generatedProblem, buildMixedProblem()])(
  'gives log Z and the expected violations for END_NODE: %#',
  (problem) => {
    const input = problem.inputs.at(-1);
    const allCandidates = listLatticeCandidates(problem, input);
    const likelihood = new Likelihood(problem.lattice, [{ chosenRoot: input.root, candidateRoot: END_NODE, count: 1 }]);
    for (const weight of [0, 1, 1000]) {
      const weights = Array(12).fill(weight);
      const gradient = new Float64Array(12);
      expect(likelihood.computeLogLikelihood(new Float64Array(weights), gradient)).toBeCloseTo(
        computeLogPartition(allCandidates, weights),
        9,
      );
      expectValuesClose(
        gradient.map((derivative) => -derivative),
        computeExpectedViolations(allCandidates, weights),
        1e-9,
      );
    }
  },
);
