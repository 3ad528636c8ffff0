import { describe, expect, it } from 'vitest';
import { evaluateInputs } from '../../../src-main/analysis/tableau.ts';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { computeOptimalPaths } from '../../../src-main/grammar/grammar.ts';
import { buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { findWrongWinners } from '../../../src-main/grammar/winners.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { getOutcomeGrammar } from '../../../src-main/learners/outcome.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { InputError } from '../../../src-main/text/input-error.ts';
import { runSolver } from './run-solver.ts';

const buildProblems = (reference, setName = 'ts', problemOverrides = {}) =>
  resolveBuiltInLanguages(reference).map((language) =>
    buildProblem(language, { constraints: getConstraintSet(setName), ...problemOverrides }),
  );
const buildFormsProblem = (forms, problemOverrides = {}) =>
  buildProblem(
    { forms: forms.map((form) => ({ form, frequency: 1 })) },
    { constraints: getConstraintSet('ts'), ...problemOverrides },
  );
const isCorrectSolution = (problem, result) =>
  result.success &&
  findWrongWinners(problem, computeOptimalPaths(problem.lattice, getOutcomeGrammar(result))).length === 0;

describe.each([
  ['hg', 31],
  ['ot', 29],
])('the %s solver', (model, representableCount) => {
  it("finds a grammar for each of Tesar & Smolensky's languages", () => {
    expect(
      buildProblems('ts:all').filter((problem) => isCorrectSolution(problem, runSolver(problem, { model }))),
    ).toHaveLength(124);
  });

  it(`finds ${representableCount} StressTyp2 patterns representable, and a minimal conflict in each of the others`, () => {
    const results = buildProblems('st2:all').map((problem) => [problem, runSolver(problem, { model })]);
    expect(results.filter(([problem, result]) => isCorrectSolution(problem, result))).toHaveLength(representableCount);
    for (const [problem, { kind, wrong, minimal }] of results.filter(([, { success }]) => !success)) {
      const restrictToInputs = (names) => ({
        ...problem,
        inputs: problem.inputs.filter(({ name }) => names.includes(name)),
      });
      expect([kind, minimal, runSolver(restrictToInputs(wrong), { model }).kind]).toEqual([
        'conflict',
        true,
        'conflict',
      ]);
      for (const subproblem of wrong.map((_, index) => restrictToInputs(wrong.toSpliced(index, 1)))) {
        expect(isCorrectSolution(subproblem, runSolver(subproblem, { model }))).toBe(true);
      }
    }
  });

  it('finds no grammar for Latin under the standard constraints', () => {
    expect(runSolver(buildProblems('heinz:latin-classical')[0], { model }).kind).toBe('conflict');
  });

  it('returns "undecided", and never a conflict, when it reaches the branch limit', () => {
    const results = buildProblems('ts:40-60').map((problem) => runSolver(problem, { model, branches: 2 }));
    expect(results.map(({ kind }) => kind)).not.toContain('conflict');
    expect(results.find(({ kind }) => kind === 'none').reason).toMatch(/^Undecided: .* limit of 2 branches/);
  });

  it('reports a conflict for a form that no candidate has', () => {
    expect(runSolver(buildFormsProblem(['[L1 L]', '[L L L]']), { model })).toMatchObject({
      kind: 'conflict',
      wrong: ['[L L L]'],
    });
  });

  it('throws an InputError for data with variation', () => {
    const solveVariableData = () => runSolver(buildFormsProblem(['[L1 L]', '[L L1]']), { model });
    expect(solveVariableData).toThrow(InputError);
    expect(solveVariableData).toThrow(/\[L L\] varies between \[L1 L\] and \[L L1\].*does not apply/);
  });

  it('lists both footings of medial stress, and reports when the list is truncated', () => {
    const problem = buildFormsProblem(['[L L1 L]']);
    const { parses, complete } = runSolver(problem, { model, footings: 5 }).footings;
    expect([parses.flat().sort(), complete]).toEqual([['[(L L1) L]', '[L (L1 L)]'], true]);
    expect(runSolver(problem, { model, footings: 1 }).footings).toMatchObject({
      parses: { length: 1 },
      complete: false,
    });
  });

  it('does not enumerate the billions of tied candidates of a long word', () => {
    const excludedConstraints = getConstraintSet('ts').constraints.flatMap(({ name }) =>
      name === 'WSP' ? [] : [name],
    );
    const problem = buildFormsProblem([`[L1 ${'L L2 '.repeat(12)}L]`], { without: excludedConstraints });
    expect(runSolver(problem, { model }).kind).toBe('conflict');
  });
});

describe("the solver's weights", () => {
  it('express Latin under the revised constraints, as integers with no tied footings', () => {
    const [problem] = buildProblems('heinz:latin-classical', 'ts-revised');
    const result = runSolver(problem);
    expect(result.weights.every(Number.isInteger)).toBe(true);
    expect(
      evaluateInputs(problem, getOutcomeGrammar(result)).every(
        ({ isCorrect, optimalCandidateCount }) => isCorrect && optimalCandidateCount === 1,
      ),
    ).toBe(true);
  });

  const buildPairsProblem = (...rows) =>
    buildProblemFromTableaux({
      constraints: rows[0][0].map((_, constraintIndex) => `C${constraintIndex}`),
      tableaux: rows.map((candidates, index) => ({
        input: `w${index}`,
        outputs: candidates.map((violations, outputIndex) => ({
          form: `f${outputIndex}`,
          frequency: outputIndex === 0 ? 1 : 0,
          parses: [{ parse: `f${outputIndex}`, violations }],
        })),
      })),
    });

  it('are the smallest that produce a gang effect, which no ranking has', () => {
    // prettier-ignore
    const problem = buildPairsProblem([[0, 1], [1, 0]], [[1, 0], [0, 2]]);
    expect(runSolver(problem).weights).toEqual([3, 2]);
    expect(runSolver(problem, { model: 'ot' })).toMatchObject({ kind: 'conflict', wrong: ['w0', 'w1'] });
  });

  it('may be negative on request, which lets a harmonically bounded candidate win', () => {
    // prettier-ignore
    const problem = buildPairsProblem([[1, 0], [0, 0]], [[0, 0], [1, 1]]);
    expect(runSolver(problem)).toMatchObject({ kind: 'conflict', wrong: ['w0'] });
    expect(runSolver(problem, { negativeWeights: true }).weights).toEqual([-1, 2]);
  });

  it.each([1.0000000001, 1 + 1e-13, 1.0000001])('are not denied for A > B and %d · B > A', (factor) => {
    // prettier-ignore
    const outcome = runSolver(buildPairsProblem([[0, 1], [1, 0]], [[1, 0], [0, factor]]));
    expect(['weights', 'none']).toContain(outcome.kind);
  });

  it('are denied for decimal violations that conflict exactly', () => {
    // prettier-ignore
    const outcome = runSolver(buildPairsProblem([[0, 0.3], [0.1, 0]], [[0.3, 0], [0, 0.9]]));
    expect(outcome).toMatchObject({ kind: 'conflict', wrong: ['w0', 'w1'] });
  });

  it('report progress without a branch, and stop reducing a conflict at the limit, with 200 constraints', () => {
    const random = new Random(1);
    const sampleViolations = () => Array.from({ length: 200 }, () => random.sampleInteger(3));
    const problem = buildPairsProblem(
      ...Array.from({ length: 300 }, () => Array.from({ length: 3 }, sampleViolations)),
    );
    const reports = [];
    const outcome = runSolver(problem, { branches: 200 }, { reportProgress: (...report) => reports.push(report) });
    expect(outcome).toMatchObject({ kind: 'conflict', minimal: false });
    expect(reports.at(-1)[0]).toBeGreaterThan(0);
  });

  it('do not treat very small violation counts as zero', () => {
    // prettier-ignore
    expect(runSolver(buildPairsProblem([[0, 0], [1e-12, 0]])).kind).not.toBe('conflict');
  });
});
