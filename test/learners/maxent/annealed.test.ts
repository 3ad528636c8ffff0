import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { enumeratePaths, sumPathViolations } from '../../../src-main/grammar/lattice/lattice.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { generateGrammarForms } from '../../../src-main/languages/grammar-forms.ts';
import { resolveShapeRange, STANDARD_SHAPES } from '../../../src-main/languages/shape-range.ts';
import { createAnnealedLoss, annealedMaxEntLearner } from '../../../src-main/learners/maxent/annealed.ts';
import { maxEntLearner } from '../../../src-main/learners/maxent/maxent.ts';
import { validateInput } from '../../../src-main/learners/setting-fields.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { sumValues } from '../../../src-main/numerics/vectors.ts';

const buildProblems = (reference, overrides = {}) =>
  resolveBuiltInLanguages(reference).map((language) =>
    buildProblem(language, { constraints: getConstraintSet('ts'), ...overrides }),
  );

function runLearner(problem, settings = {}, learner = annealedMaxEntLearner) {
  const trajectory = [];
  const observer = { recordPoint: (time, loss, values) => trajectory.push({ time, loss, values: [...values] }) };
  return {
    ...learner.learn(problem, validateInput(learner.settings, settings), new Random(1), observer),
    trajectory,
  };
}

const HARD_LANGUAGE_RANKS = [1, 8, 2, 7, 9, 3, 11, 4, 5, 10, 12, 6];

/** Builds the problem of the language in which the constraints of ts have the one-based `ranks`. */
function buildRankedProblem(ranks, overrides = {}) {
  const constraints = getConstraintSet('ts');
  const ranking = ranks.map((_, index) => constraints.constraints[ranks.indexOf(index + 1)].name);
  const forms = generateGrammarForms({ constraints, ranking }, resolveShapeRange(STANDARD_SHAPES, 2));
  return buildProblem({ forms }, { ...overrides, constraints });
}

describe('the annealed loss', () => {
  const [problem] = buildProblems('ts:52', { shapes: '2-3' });
  const computeLogPartition = (root, weights, beta) => {
    const harmonies = enumeratePaths(problem.lattice, root).map(
      (path) =>
        -sumValues(
          sumPathViolations(problem.lattice, path).map((count, constraintIndex) => count * weights[constraintIndex]),
        ),
    );
    return Math.log(sumValues(harmonies.map((harmony) => Math.exp(beta * harmony)))) / beta;
  };
  const computeReferenceLoss = (weights, beta) =>
    sumValues(
      problem.inputs.map(
        ({ root, observed }) =>
          computeLogPartition(root, weights, 1) - computeLogPartition(observed[0].root, weights, beta),
      ),
    ) / problem.inputs.length;

  it('matches the value and gradient of its definition, summed over enumerated candidates', async () => {
    const vectors = fc.array(fc.double({ min: 0, max: 5, noNaN: true }), { minLength: 12, maxLength: 12 });
    await fc.assert(
      fc.property(vectors, fc.constantFrom(0.1, 0.5, 1, 2), fc.nat(11), (weights, beta, constraintIndex) => {
        const gradient = new Float64Array(12);
        const value = createAnnealedLoss(problem, beta)(new Float64Array(weights), gradient);
        const [forwardLoss, backwardLoss] = [1e-5, -1e-5].map((step) =>
          computeReferenceLoss(weights.with(constraintIndex, weights[constraintIndex] + step), beta),
        );
        expect(value).toBeCloseTo(computeReferenceLoss(weights, beta), 9);
        expect(gradient[constraintIndex]).toBeCloseTo((forwardLoss - backwardLoss) / 2e-5, 6);
      }),
    );
  });
});

describe('annealed MaxEnt', () => {
  const listFailedLanguages = (settings) =>
    buildProblems('ts:all').flatMap((problem, index) => (runLearner(problem, settings).success ? [] : [index + 1]));

  it("learns all of Tesar & Smolensky's languages from weights of 1", () => {
    expect(listFailedLanguages({})).toEqual([]);
  });

  it('learns the nine hard languages but fails on three others if it starts at β = 0.5', () => {
    expect(listFailedLanguages({ schedule: '0.5,1' })).toEqual([10, 15, 26]);
  });

  it.each([
    { ranks: [4, 8, 5, 7, 9, 1, 11, 2, 3, 12, 10, 6] },
    { ranks: [8, 9, 10, 4, 6, 1, 11, 2, 5, 12, 7, 3] },
    { ranks: [6, 7, 9, 4, 10, 1, 11, 2, 5, 12, 8, 3] },
  ])('learns the language with constraint ranks $ranks only if β increases gradually', ({ ranks }) => {
    const problem = buildRankedProblem(ranks);
    expect(runLearner(problem).success).toBe(false);
    expect(runLearner(problem, { schedule: '1,0.1,1,0.01,1' }).success).toBe(false);
    expect(runLearner(problem, { schedule: '1,0.1,1,0.01,0.1,0.3,0.6,1' }).success).toBe(true);
  });

  it('learns a language on which the gradual schedule fails, by reweighting the wrong words', () => {
    const problem = buildRankedProblem(HARD_LANGUAGE_RANKS);
    expect(runLearner(problem, { schedule: '1,0.1,1,0.01,0.1,0.3,0.6,1' }).success).toBe(false);
    const outcome = runLearner(problem, { reweightings: 1 });
    expect(outcome.success).toBe(true);
    expect(outcome.fit.converged).toBe(true);
    expect(runLearner(problem, { reweightings: 3 })).toEqual(outcome);
  });

  it('keeps the lowest minimum under the true frequencies if reweighting fails', () => {
    const problem = buildRankedProblem(HARD_LANGUAGE_RANKS, { without: ['Parse', 'WSP'] });
    const [plain, reweighted] = [0, 2].map((reweightings) => runLearner(problem, { reweightings, sigma: 10 }));
    const computeObjective = ({ fit }) => fit.penalty - fit.logLikelihood;
    expect(reweighted.success).toBe(false);
    expect(reweighted.fit.iterations).toBeGreaterThan(plain.fit.iterations);
    expect(computeObjective(reweighted)).toBeLessThanOrEqual(computeObjective(plain));
  });

  it('equals standard MaxEnt under a schedule of 1, including priors', () => {
    const [problem] = buildProblems('ts:52');
    const [annealedOutcome, baselineOutcome] = [
      runLearner(problem, { schedule: '1', sigma: 5, l1: 0.1 }),
      runLearner(problem, { sigma: 5, l1: 0.1 }, maxEntLearner),
    ];
    expect([annealedOutcome.weights, annealedOutcome.fit]).toEqual([baselineOutcome.weights, baselineOutcome.fit]);
    expect(annealedOutcome.trajectory.at(-1).loss).toBeCloseTo(baselineOutcome.trajectory.at(-1).loss, 12);
  });

  it('never has a higher final loss than standard MaxEnt, and records a trajectory from its initial to its final weights', () => {
    for (const problem of buildProblems('st2:all')) {
      const { fit, weights, start, trajectory } = runLearner(problem);
      expect(fit.loss).toBeLessThanOrEqual(runLearner(problem, {}, maxEntLearner).fit.loss);
      expect([trajectory[0].values, trajectory.at(-1).values]).toEqual([start, weights]);
      expect(trajectory.map(({ time }) => time)).toEqual([...trajectory.keys()]);
    }
  });

  it('applies one iteration limit across all stages', () => {
    expect(runLearner(buildProblems('ts:52')[0], { iterations: 10 }).fit.iterations).toBe(10);
  });

  it.each([
    ['0.5', /ends with 1/],
    ['0,1', /Expected numbers from 0.001/],
    ['hot,1', /Expected numbers/],
    ['', /Expected numbers/],
  ])('rejects the schedule "%s"', (schedule, message) => {
    expect(() => validateInput(annealedMaxEntLearner.settings, { schedule })).toThrow(message);
  });
});
