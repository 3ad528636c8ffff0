import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { computeDropTests } from '../../../src-main/studies/statistics/model/drop-tests.ts';
import { buildFitReport } from '../../../src-main/studies/statistics/model/fit-report.ts';
import {
  computeInformationCriteria,
  computePredictions,
  createStatisticalModel,
} from '../../../src-main/studies/statistics/model/model.ts';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { readLanguage } from '../../../src-main/formats/read.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { sumValues } from '../../../src-main/numerics/vectors.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import { describePublished, readPublishedFile } from '../../support/requirements.ts';
import { buildBinomialProblem, fitTestModel, buildTestProblem } from './models.ts';

const problemOptions = { constraints: getConstraintSet('ts') };
const fitAndReport = (problem, settings) => buildFitReport(...fitTestModel(problem, settings));
const listNonIdentifiabilities = (problem, settings) =>
  fitAndReport(problem, settings).estimates.map(({ nonIdentifiability }) => nonIdentifiability);

describe('the fit of a run', () => {
  it('has the likelihood, criteria and standard error of a binomial', () => {
    const report = fitAndReport(buildBinomialProblem(75, 25));
    const logLikelihood = 75 * Math.log(0.75) + 25 * Math.log(0.25);
    const [{ weight, standardError }] = report.estimates;
    expectValuesClose(
      [weight, standardError, report.logLikelihood, report.penalty],
      [Math.log(3), Math.sqrt(1 / 75 + 1 / 25), logLikelihood, 0],
      1e-7,
    );
    expectValuesClose(
      [report.aic, report.aicc, report.bic],
      [2, 2 + 4 / 98, Math.log(100)].map((complexityPenalty) => complexityPenalty - 2 * logLikelihood),
      1e-7,
    );
    expect(report.warnings).toEqual([]);
  });

  it('reports the penalty separately from the likelihood', () => {
    const report = buildFitReport(
      createStatisticalModel(buildBinomialProblem(3, 1), { mu: 1, sigma: 2, l1: 0.5 }, [3]),
      [3],
    );
    const logLikelihood = -3 - 4 * Math.log1p(Math.exp(-3));
    expectValuesClose(
      [report.logLikelihood, report.penalty, report.objective],
      [logLikelihood, 2, 2 - logLikelihood],
      1e-9,
    );
  });

  it('has no AICc without more data than weights', () => {
    expect(computeInformationCriteria(-1, 2, 3).aicc).toBeNull();
  });

  it('warns of weights that are not at an optimum, and gives them no standard error', () => {
    const report = buildFitReport(createStatisticalModel(buildBinomialProblem(75, 25), {}, [4]), [4]);
    expect(report.warnings).toEqual([expect.stringContaining('not at an optimum')]);
    expect(report.estimates[0].standardError).toBeNull();
  });

  it('warns of frequencies that are not counts', () => {
    expect(fitAndReport(buildBinomialProblem(0.75, 0.25)).warnings).toEqual([
      expect.stringContaining('not whole numbers'),
    ]);
  });
});

describe.each([
  [1, 1],
  [1e9, 1],
  [1, 1e-6],
  [1e6, 1e6],
])('with one tableau %d times as frequent, and violations of %d in the other', (count, violation) => {
  // prettier-ignore
  const problem = buildTestProblem(
    ['Common', 'Rare', 'Idle'],
    [[7 * count, [0, 0, 1]], [3 * count, [1, 0, 1]]],
    [[9, [0, 0, 0]], [1, [0, violation, 0]]],
  );

  it('the rare tableau fixes its weight and standard error', () => {
    const { estimates, warnings } = fitAndReport(problem);
    expect(estimates.map(({ nonIdentifiability }) => nonIdentifiability)).toEqual([null, null, { kind: 'idle' }]);
    const { weight, standardError } = estimates[1];
    expectValuesClose([weight * violation, standardError * violation], [Math.log(9), Math.sqrt(1 / 9 + 1)], 1e-3);
    expect(warnings).toEqual([]);
  });

  it('the test of its constraint has the χ² of that tableau alone', () => {
    const { tests, warnings } = computeDropTests(...fitTestModel(problem), { restarts: 0, seed: 1 });
    expect(tests[1].chiSquared).toBeCloseTo(2 * (9 * Math.log(1.8) + Math.log(0.2)), 3);
    expect(warnings).toEqual([]);
  });
});

describe('predictions', () => {
  const violationsArbitrary = fc.array(fc.integer({ min: -1, max: 3 }), { minLength: 2, maxLength: 2 });
  const formArbitrary = fc
    .tuple(fc.nat(3), fc.array(violationsArbitrary, { minLength: 1, maxLength: 3 }))
    .map(([frequency, parses]) => [frequency, ...parses]);

  it('sum each form over its parses, observed or not', async () => {
    await fc.assert(
      fc.property(
        fc.array(formArbitrary, { minLength: 1, maxLength: 4 }),
        violationsArbitrary,
        (otherForms, weights) => {
          const forms = [[1, [0, 1]], ...otherForms];
          const masses = forms.map(([, ...parses]) =>
            sumValues(parses.map(([a, b]) => Math.exp(-a * weights[0] - b * weights[1]))),
          );
          const predictions = computePredictions(buildTestProblem(['A', 'B'], forms), weights).toSorted((a, b) =>
            a.form.localeCompare(b.form),
          );
          expectValuesClose(
            predictions.map(({ predicted }) => predicted),
            masses.map((mass) => mass / sumValues(masses)),
            1e-12,
          );
          expect(predictions.map(({ frequency }) => frequency)).toEqual(forms.map(([frequency]) => frequency));
        },
      ),
    );
  });

  it('aggregate the unobserved forms of large tableaux, and remain finite at very large weights', () => {
    const problem = buildProblem(resolveBuiltInLanguages('ts:52')[0], problemOptions);
    const predictions = computePredictions(
      problem,
      problem.constraints.map((_, constraintIndex) => 1000 * constraintIndex),
    );
    expect(predictions.filter(({ form }) => form === null)).toHaveLength(62);
    expect(sumValues(predictions.map(({ predicted }) => predicted))).toBeCloseTo(62, 6);
  });
});

describe('non-identifiable weights', () => {
  it('include one whose constraint never distinguishes candidates', () => {
    expect(
      listNonIdentifiabilities(
        buildTestProblem(
          ['A', 'B'],
          [
            [3, [0, 2]],
            [1, [1, 2]],
          ],
        ),
      ),
    ).toEqual([null, { kind: 'idle' }]);
  });

  it('include those whose violations sum to another constraint’s', () => {
    const problem = buildTestProblem(
      ['A', 'B', 'Both', 'D'],
      [
        [30, [0, 0, 0, 0]],
        [10, [1, 0, 1, 0]],
        [5, [0, 1, 1, 0]],
        [9, [0, 0, 0, 1]],
      ],
    );
    expect(listNonIdentifiabilities(problem).map((nonIdentifiability) => nonIdentifiability?.partners)).toEqual([
      ['B', 'Both'],
      ['A', 'Both'],
      ['A', 'B'],
      undefined,
    ]);
  });

  it('include one that no observed form violates, even under a prior', () => {
    const problem = buildTestProblem(
      ['A', 'Never'],
      [
        [3e6, [0, 0]],
        [1e6, [1, 0]],
        [0, [0, 1]],
      ],
    );
    for (const settings of [{}, { sigma: 1 }]) {
      expect(listNonIdentifiabilities(problem, settings)).toEqual([null, { kind: 'unbounded', direction: 1 }]);
    }
  });

  it('include two that can only grow together', () => {
    const problem = buildTestProblem(
      ['A', 'B'],
      [
        [3, [0, 1]],
        [1, [1, 0]],
        [0, [1, 1]],
      ],
    );
    expect(listNonIdentifiabilities(problem).map(({ kind }) => kind)).toEqual(['unbounded', 'unbounded']);
  });

  it('include those that only choose among the parses of one form', () => {
    const problem = buildTestProblem(
      ['A', 'B'],
      [
        [10, [0, 0]],
        [15, [1, 0], [0, 1]],
      ],
    );
    expect(listNonIdentifiabilities(problem)).toEqual([
      { kind: 'confounded', partners: ['B'] },
      { kind: 'confounded', partners: ['A'] },
    ]);
  });

  it('include one that is unbounded below, unless it is at its lower bound', () => {
    expect(listNonIdentifiabilities(buildBinomialProblem(0, 5), { negativeWeights: true })).toEqual([
      { kind: 'unbounded', direction: -1 },
    ]);
    expect(fitAndReport(buildBinomialProblem(0, 5)).estimates).toEqual([
      { constraint: 'A', weight: 0, standardError: null, nonIdentifiability: null },
    ]);
  });

  it('exclude one that a single exception makes identifiable', () => {
    expect(listNonIdentifiabilities(buildBinomialProblem(1e6, 1))).toEqual([null]);
  });
});

describePublished('the fit of maxent.ot’s sample', () => {
  it('has that package’s log likelihood', async () => {
    const bytes = new TextEncoder().encode(readPublishedFile('peer-files/maxent-ot/sample_data_frame.csv'));
    const { language } = await readLanguage({ name: 'sample.csv', bytes });
    const report = fitAndReport(buildProblem(language, problemOptions), { sigma: 10 });
    expectValuesClose([report.logLikelihood, report.aic, report.sampleSize], [-1.444645, 4 + 2 * 1.444645, 3], 1e-5);
  });
});
