import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { computeHgOptimalPaths } from '../../../src-main/grammar/lattice/optimal-paths.ts';
import { getMaxEntObjective } from '../../../src-main/grammar/maxent/fit.ts';
import { Likelihood } from '../../../src-main/grammar/maxent/likelihood.ts';
import { buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { findWrongWinners } from '../../../src-main/grammar/winners.ts';
import { END_NODE } from '../../../src-main/grammar/lattice/lattice.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import { createWeightsArbitrary, buildTableaux } from '../enumeration.ts';
import { buildTsProblem } from '../problems.ts';

describe("Pater & Prickett's worked example", () => {
  const createOutput = (form, frequency, rows) => ({
    form,
    frequency,
    parses: Object.entries(rows).map(([parse, violations]) => ({ parse, violations })),
  });
  const outputs = [
    createOutput('L L L1', 0, { 'L (L L1)': [0, 1, 0, 1] }),
    createOutput('L1 L L', 0, { '(L1 L) L': [1, 0, 1, 0] }),
    createOutput('L L1 L', 1, { 'L (L1 L)': [0, 1, 1, 0], '(L L1) L': [1, 0, 0, 1] }),
  ];
  const constraints = ['AllFeetRight', 'NonFinal', 'Iambic', 'FootNonFin'];
  const problem = buildProblemFromTableaux({ constraints, tableaux: [{ input: 'L L L', outputs }] });
  const weights = new Float64Array([3, 1, 1, 1]);
  const gradient = new Float64Array(4);
  const [{ root, observed }] = problem.inputs;

  it('gives the datum of (3) a probability of 0.50', () => {
    expect(Math.exp(getMaxEntObjective(problem).computeFit(weights).logLikelihood)).toBeCloseTo(0.5, 12);
  });

  it.each([
    ['observed', observed[0].root, END_NODE, [-0.12, -0.88, -0.88, -0.12]],
    ['expected', root, END_NODE, [-0.12, -0.88, -0.5, -0.5]],
    ['update', observed[0].root, root, [0, 0, -0.38, 0.38]],
  ])('has the %s vector of (4)', (_, chosenRoot, candidateRoot, expectedGradient) => {
    new Likelihood(problem.lattice, [{ chosenRoot, candidateRoot, count: 1 }]).computeLogLikelihood(weights, gradient);
    expectValuesClose(gradient, expectedGradient, 0.005);
  });
});

it.each([1, 10, 100, 1000])('has the gradient that finite differences give, at weights up to %d', async (maxWeight) => {
  const STEP_SIZE = 1e-4;
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 124 }),
      createWeightsArbitrary(12, 0, maxWeight),
      (languageNumber, weights) => {
        const objective = getMaxEntObjective(buildTsProblem(languageNumber));
        const gradient = new Float64Array(12);
        const computePerturbedLoss = (constraintIndex, offset) =>
          objective.computeLoss(
            new Float64Array(weights.with(constraintIndex, weights[constraintIndex] + offset)),
            gradient,
          );
        const finiteDifferences = weights.map(
          (_, constraintIndex) =>
            (computePerturbedLoss(constraintIndex, STEP_SIZE) - computePerturbedLoss(constraintIndex, -STEP_SIZE)) /
            (2 * STEP_SIZE),
        );
        computePerturbedLoss(0, 0);
        expectValuesClose(gradient, finiteDifferences, 1e-6);
      },
    ),
    { numRuns: 20 },
  );
});

describe('with variation', () => {
  const computeFit = (rows, ...weights) =>
    getMaxEntObjective(buildProblemFromTableaux(buildTableaux(['A'], rows))).computeFit(new Float64Array(weights));

  it('has as loss the frequency-weighted mean KL divergence', () => {
    const { loss, logLikelihood } = computeFit({ x: [[3, 0], [1, 1]], y: [[6, 0], [0, 1]] }, 0); // prettier-ignore
    expect(loss).toBeCloseTo((3 * Math.log(0.75 / 0.5) + Math.log(0.25 / 0.5) + 6 * Math.log(2)) / 10, 12);
    expect(logLikelihood).toBeCloseTo(10 * Math.log(0.5), 12);
  });

  it('requires each form, and the pooled unobserved forms, to be within 0.1 of the observed proportion', () => {
    // prettier-ignore
    const rows = {
      withinMargin: [[59, 0], [41, 0]],
      outsideMargin: [[61, 0], [39, 0]],
      excessUnobserved: [[1, 0], [1, 0], [0, 2], [0, 2]],
      noData: [[0, 0], [0, 1]],
    };
    expect(computeFit(rows, 1).wrong).toEqual(['outsideMargin', 'excessUnobserved']);
  });
});

describe('the two criteria', () => {
  it('disagree when many low-harmony parses are jointly more probable than one higher-harmony rival', () => {
    const parses = Array.from({ length: 100 }, (_, index) => ({ parse: `parse ${index}`, violations: [1] }));
    const outputs = [
      { form: 'observed', frequency: 1, parses },
      { form: 'rival', frequency: 0, parses: [{ parse: 'rival', violations: [0] }] },
    ];
    const objective = getMaxEntObjective(
      buildProblemFromTableaux({ constraints: ['A'], tableaux: [{ input: 'x', outputs }] }),
    );
    for (const weight of [0, 1]) {
      expect(objective.evaluateBothCriteria(new Float64Array([weight]))).toMatchObject({
        wrong: [],
        wrongWinners: ['x'],
      });
    }
    expect(objective.evaluateBothCriteria(new Float64Array([-1]))).toMatchObject({ wrong: [], wrongWinners: [] });
  });

  it("both pass the paper's manually chosen weights (7) for language 52, once they are scaled up", () => {
    const problem = buildTsProblem(52);
    const weightsByName = { FtBin: 15, NonFinal: 10, AllFeetRight: 5, Parse: 1, Iambic: 1 };
    const weights = Float64Array.from(problem.constraints, (name) => weightsByName[name] ?? 0);
    expect(findWrongWinners(problem, computeHgOptimalPaths(problem.lattice, weights))).toEqual([]);
    const scaledWeights = weights.map((weight) => 1000 * weight);
    expect(getMaxEntObjective(problem).evaluateBothCriteria(scaledWeights)).toMatchObject({
      loss: expect.closeTo(0, 9),
      wrong: [],
      wrongWinners: [],
    });
  });
});
