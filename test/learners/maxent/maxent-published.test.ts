import { expect, it } from 'vitest';
import { buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { convertToTableaux } from '../../grammar/enumeration.ts';
import { buildTsProblem } from '../../grammar/problems.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import { describePublished, readPublishedTable } from '../../support/requirements.ts';
import { runMaxEnt } from './learn.ts';

const problems = Array.from({ length: 124 }, (_, index) => buildTsProblem(index + 1));
const unitInitOutcomes = problems.map((problem) => runMaxEnt(problem, { init: 1 }));
const findLanguageNumbers = (isMatch) =>
  unitInitOutcomes.flatMap((outcome, index) => (isMatch(outcome) ? [index + 1] : []));

it("fails on exactly the paper's nine languages from weights of 1, by either criterion", () => {
  const expectedFailures = [41, 44, 45, 52, 56, 79, 118, 119, 121];
  expect(findLanguageNumbers(({ success }) => !success)).toEqual(expectedFailures);
  expect(findLanguageNumbers(({ fit }) => fit.wrongWinners.length > 0)).toEqual(expectedFailures);
  expect(findLanguageNumbers(({ fit }) => !fit.converged)).toEqual([]);
});

it.each([
  ['generated', () => unitInitOutcomes[51]],
  ['listed', () => runMaxEnt(buildProblemFromTableaux(convertToTableaux(problems[51])), { init: 1 })],
])('ends language 52 at the weights of table (9), on %s candidates', (_, getOutcome) => {
  const expectedWeights = { AllFeetRight: 8.5, WordFootRight: 6.3, FootNonFin: 5.6, MainRight: 4.4, AllFeetLeft: 2.2, Iambic: 1.9, MainLeft: 1.8, WSP: 1.2, Parse: 1.1 }; // prettier-ignore
  const { weights, wrong, fit } = getOutcome();
  expectValuesClose(
    weights,
    problems[51].constraints.map((name) => expectedWeights[name] ?? 0),
    0.05,
  );
  expect(wrong).toEqual(['[L L]', '[L H]']);
  expect(fit.loss).toBeCloseTo(0.1335, 4);
});

it('succeeds in 87 to 93% of runs from random starts', () => {
  const outcomes = problems.flatMap((problem, index) =>
    Array.from({ length: 10 }, (_, runIndex) => runMaxEnt(problem, { init: 'random' }, 10 * index + runIndex)),
  );
  const successRate = outcomes.filter(({ success }) => success).length / outcomes.length;
  expect(successRate).toBeGreaterThanOrEqual(0.87);
  expect(successRate).toBeLessThanOrEqual(0.93);
});

describePublished("the authors' final weights from 1", () => {
  const isNear = ({ weights }, row) =>
    problems[0].constraints.every((name, constraintIndex) => Math.abs(weights[constraintIndex] - row[name]) < 0.1);
  const loadPublishedRows = () => readPublishedTable('stress/published-weights-init1.tsv');

  // Together with language 118 below, these are the 104 that SciPy matches with an exact gradient and no restarts.
  it('are within 0.1 of ours in 103 languages', () => {
    expect(loadPublishedRows().filter((row) => isNear(unitInitOutcomes[row.language - 1], row))).toHaveLength(103);
  });

  it('are, for language 118, where L-BFGS-B stalls before it is restarted', () => {
    const stalledOutcome = runMaxEnt(problems[117], { init: 1, iterations: 9 });
    expect(isNear(stalledOutcome, loadPublishedRows()[117])).toBe(true);
    expect(stalledOutcome.fit.converged).toBe(false);
  });
});
