import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  findFatalViolationIndex,
  formatRowLetter,
  formatViolationMarks,
  buildUpdateRows,
} from '../../src-main/analysis/tableau-cells.ts';
import { compareViolations, evaluateInputs, buildInputTableau } from '../../src-main/analysis/tableau.ts';
import { enumeratePaths } from '../../src-main/grammar/lattice/lattice.ts';
import { getMaxEntObjective } from '../../src-main/grammar/maxent/fit.ts';
import { buildCandidate, buildProblemFromTableaux } from '../../src-main/grammar/problem.ts';
import { sumValues } from '../../src-main/numerics/vectors.ts';
import {
  MANUAL_GRAMMAR,
  IAMBIC_GRAMMAR,
  findInput,
  LANGUAGE_52,
  RANKED_GRAMMAR,
  TROCHAIC_GRAMMAR,
} from './paper-grammars.ts';

const roundValues = (values) => values.map((value) => Number(value?.toFixed(2)) + 0);
const listIncorrectInputs = (...evaluationArguments) =>
  evaluateInputs(LANGUAGE_52, ...evaluationArguments)
    .filter(({ isCorrect }) => !isCorrect)
    .map(({ input }) => input);
const listCandidates = (input) =>
  Array.from(enumeratePaths(LANGUAGE_52.lattice, input.root), (path) => buildCandidate(LANGUAGE_52, input, path));
const weightsArbitrary = fc.array(
  fc.integer({ min: -20, max: 200 }).map((tenths) => tenths / 10),
  { minLength: 12, maxLength: 12 },
);
const shortInputArbitrary = fc.constantFrom(...LANGUAGE_52.inputs.slice(0, 28));

describe("An input's tableau", () => {
  it("gives the numbers of Pater & Prickett's (3) and (4)", () => {
    const createParse = (text, ...violations) => ({ parse: text, violations });
    const outputs = [
      { form: 'L L L1', frequency: 0, parses: [createParse('L(L L1)', 0, 1, 0, 1)] },
      { form: 'L1 L L', frequency: 0, parses: [createParse('(L1 L)L', 1, 0, 1, 0)] },
      {
        form: 'L L1 L',
        frequency: 1,
        parses: [createParse('L(L1 L)', 0, 1, 1, 0), createParse('(L L1)L', 1, 0, 0, 1)],
      },
    ];
    const problem = buildProblemFromTableaux({
      constraints: ['AllFeetR', 'Nonfin', 'Iambic', 'FootNonfin'],
      tableaux: [{ input: 'LLL', outputs }],
    });
    const tableau = buildInputTableau(problem, { model: 'maxent', weights: [3, 1, 1, 1] }, problem.inputs[0]);
    const rows = tableau.rows.map((row) => [
      row.parse,
      roundValues([row.harmony, row.probability, row.parseProbability]),
    ]);
    expect(Object.fromEntries(rows)).toEqual({
      'L(L L1)': [-2, 0.44, NaN],
      '(L1 L)L': [-4, 0.06, NaN],
      'L(L1 L)': [-2, 0.44, 0.88],
      '(L L1)L': [-4, 0.06, 0.12],
    });
    expect(buildUpdateRows(tableau).map(({ values }) => roundValues(values))).toEqual([
      [-0.12, -0.88, -0.88, -0.12],
      [-0.12, -0.88, -0.5, -0.5],
      [0, 0, -0.38, 0.38],
    ]);
  });

  it('agrees with a sum over every candidate, for any weights', async () => {
    await fc.assert(
      fc.property(weightsArbitrary, shortInputArbitrary, (weights, input) => {
        const candidates = listCandidates(input).map(({ parse, violations }) => ({
          parse,
          violations,
          nodeMass: Math.exp(-sumValues(violations.map((count, constraintIndex) => count * weights[constraintIndex]))),
        }));
        const totalMass = sumValues(candidates.map(({ nodeMass }) => nodeMass));
        const { rows, expected, candidateCount } = buildInputTableau(
          LANGUAGE_52,
          { model: 'maxent', weights },
          input,
          3,
        );
        expect(candidateCount).toBe(candidates.length);
        expect(rows[0].probability).toBeCloseTo(Math.max(...candidates.map(({ nodeMass }) => nodeMass)) / totalMass, 8);
        for (const row of rows)
          expect(row.probability).toBeCloseTo(
            candidates.find(({ parse }) => parse === row.parse).nodeMass / totalMass,
            8,
          );
        expected.forEach((mean, constraintIndex) =>
          expect(mean).toBeCloseTo(
            sumValues(candidates.map(({ nodeMass, violations }) => nodeMass * violations[constraintIndex])) / totalMass,
            8,
          ),
        );
      }),
      { numRuns: 40 },
    );
  });

  it('always shows the winner, the best parse of the observed form and the best other form, for any ranking', async () => {
    await fc.assert(
      fc.property(
        fc.shuffledSubarray([...Array(12).keys()], { minLength: 12 }),
        shortInputArbitrary,
        (ranking, input) => {
          const grammar = { model: 'ot', ranking };
          const candidates = listCandidates(input).sort((a, b) =>
            compareViolations(grammar, a.violations, b.violations),
          );
          const { rows } = buildInputTableau(LANGUAGE_52, grammar, input, 1);
          const observedForm = input.observed[0].form;
          for (const predicate of [
            () => true,
            ({ form }) => form === observedForm,
            ({ form }) => form !== observedForm,
          ]) {
            expect(rows.find(predicate).violations).toEqual(candidates.find(predicate).violations);
          }
        },
      ),
      { numRuns: 40 },
    );
  });

  it('stays finite at weights of 1,000', () => {
    const grammar = { model: 'maxent', weights: TROCHAIC_GRAMMAR.weights.map((weight) => 1000 * weight) };
    const { rows, observed } = buildInputTableau(LANGUAGE_52, grammar, findInput('[L L]'));
    expect(rows[0].probability).toBeCloseTo(1);
    expect(rows.find(({ observedProportion }) => observedProportion > 0).parseProbability).toBeCloseTo(1);
    expect(observed.every(Number.isFinite)).toBe(true);
  });

  it('marks the fatal violation at the highest constraint that prefers the winner', () => {
    const tableau = buildInputTableau(LANGUAGE_52, RANKED_GRAMMAR, findInput('[H L]'));
    const loser = tableau.rows.find(({ parse }) => parse === '[(H L1)]');
    expect(tableau.constraints[tableau.order[findFatalViolationIndex(tableau, loser)]]).toBe('NonFinal');
    expect(findFatalViolationIndex(tableau, tableau.rows[0])).toBe(-1);
    expect([
      formatViolationMarks(0),
      formatViolationMarks(2),
      formatViolationMarks(4, 1),
      formatViolationMarks(9, 2),
      formatViolationMarks(0.5),
    ]).toEqual(['', '**', '**!**', '9!', '0.50']);
    expect([0, 25, 26, 27].map(formatRowLetter)).toEqual(['a', 'z', 'aa', 'ab']);
  });
});

describe("A grammar's evaluation of each input", () => {
  it("gives the parses of the paper's (7) and (9)", () => {
    const getFirstFiveParses = (grammar) =>
      evaluateInputs(LANGUAGE_52, grammar)
        .slice(0, 5)
        .map(({ winner }) => winner.parse);
    expect(getFirstFiveParses(MANUAL_GRAMMAR)).toEqual(['[(L L1)]', '[(L H1)]', '[(H1) L]', '[(H1) H]', '[(L L1) L]']);
    expect(getFirstFiveParses(IAMBIC_GRAMMAR)).toEqual(getFirstFiveParses(MANUAL_GRAMMAR));
    expect(getFirstFiveParses(TROCHAIC_GRAMMAR)).toEqual([
      '[(L1 L)]',
      '[(L1 H)]',
      '[(H1 L)]',
      '[(H1 H)]',
      '[L (L1 L)]',
    ]);
    expect([MANUAL_GRAMMAR, IAMBIC_GRAMMAR, TROCHAIC_GRAMMAR].map((grammar) => listIncorrectInputs(grammar))).toEqual([
      [],
      [],
      ['[L L]', '[L H]'],
    ]);
  });

  it('reports the same incorrect inputs as the batch learner', async () => {
    await fc.assert(
      fc.property(weightsArbitrary, (weights) => {
        expect(listIncorrectInputs({ model: 'maxent', weights })).toEqual(
          getMaxEntObjective(LANGUAGE_52).computeFit(new Float64Array(weights)).wrong,
        );
      }),
      { numRuns: 15 },
    );
  });

  it('can evaluate a MaxEnt grammar by its winners alone', () => {
    const smallWeightGrammar = { model: 'maxent', weights: IAMBIC_GRAMMAR.weights.map((weight) => weight / 100) };
    expect(listIncorrectInputs(smallWeightGrammar)).toHaveLength(62);
    expect(listIncorrectInputs(smallWeightGrammar, true)).toEqual([]);
  });
});
