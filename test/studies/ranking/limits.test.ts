import { expect, it } from 'vitest';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { buildProblemFromForms, buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { computeFactorial } from '../../../src-main/numerics/factorial.ts';
import { buildRankingBlocks } from '../../../src-main/studies/ranking/format.ts';
import { analyzeRankings } from '../../../src-main/studies/ranking/model/analysis.ts';
import { computeStrata, classifyConstraints } from '../../../src-main/studies/ranking/model/demotion.ts';
import { getBit } from '../../../src-main/studies/ranking/model/erc.ts';
import { serializeFootings } from '../../../src-main/studies/ranking/serialize.ts';

const OPTIONS = { algorithm: 'rcd', fixed: [], faithfulness: [], maxFootingCount: 100 };

const listIndices = (count) => [...Array(count).keys()];

/** Each input is a list of outputs, each of which is a frequency and, for each parse, the constraints that it violates. */
const buildProblem = (constraintCount, inputs) =>
  buildProblemFromTableaux({
    constraints: listIndices(constraintCount).map((index) => `C${index}`),
    tableaux: inputs.map((outputs, inputIndex) => ({
      input: `input${inputIndex}`,
      outputs: outputs.map(([frequency, ...violatedIndices], formIndex) => ({
        form: `form${formIndex}`,
        frequency,
        parses: violatedIndices.map((violatedIndex) => ({
          parse: `parse${formIndex}.${violatedIndex}`,
          violations: listIndices(constraintCount).map((index) => Number([violatedIndex].flat().includes(index))),
        })),
      })),
    })),
  });

/** An input whose winner requires `higher` ≫ `lower`. */
const createArgument = (higher, lower) => [
  [1, lower],
  [0, higher],
];

it('refuses variation with its reason and remedies', () => {
  const variableInput = [
    [3, 0],
    [1, 1],
  ];
  expect(() => analyzeRankings(buildProblem(2, [createArgument(0, 1), variableInput, variableInput]), OPTIONS)).toThrow(
    /^input1 varies between form0 and form1, and 2 inputs vary in all\..*one form.*Leave out.*stochastic-ot/,
  );
});

it('takes 200 constraints, and refuses 201', () => {
  const analyzeProblem = (count) => analyzeRankings(buildProblem(count, [createArgument(199, 0)]), OPTIONS);
  expect(analyzeProblem(200).footings[0].dominations).toEqual([[199, 0]]);
  expect(() => analyzeProblem(201)).toThrow('at most 200');
});

it('refuses more than 200,000 candidates before listing them', () => {
  const problem = buildProblemFromForms(getConstraintSet('ts'), [{ form: `[L1${' L'.repeat(19)}]`, frequency: 1 }]);
  expect(() => analyzeRankings(problem, OPTIONS)).toThrow('at most 200,000');
});

it('marks the list of footings as incomplete only past its limit', () => {
  const problem = buildProblem(3, [[[1, 0, 1, 2]]]);
  const analyzeUpTo = (maxFootingCount) => analyzeRankings(problem, { ...OPTIONS, maxFootingCount });
  expect(analyzeUpTo(3)).toMatchObject({ isComplete: true, footings: { length: 3 } });
  expect(analyzeUpTo(2)).toMatchObject({ isComplete: false, footings: { length: 2 } });
  expect(buildRankingBlocks(analyzeUpTo(2), false)[0]).toMatch(/^At least 2 footings/);
});

it('counts the rankings of many constraints over one', () => {
  const inputs = listIndices(40).map((index) => createArgument(index + 1, 0));
  expect(analyzeRankings(buildProblem(41, inputs), OPTIONS).footings[0].rankingCount).toBe(
    String(computeFactorial(40)),
  );
});

it('leaves out only the ranking count past 100,000 states', () => {
  const inputs = listIndices(17).map((index) => createArgument([index + 1, 18], 0));
  const analysis = analyzeRankings(buildProblem(19, inputs), OPTIONS);
  expect(analysis.footings).toMatchObject([{ rankingCount: null, basis: { length: 17 } }]);
  expect(buildRankingBlocks(analysis, false)[1]).toContain('not counted');
});

it('refuses a stratum of BCD that needs more than 50,000 sets, which LFCD builds', () => {
  const faithfulness = listIndices(16);
  const ercs = faithfulness.map((index) => ({ w: getBit(index), l: getBit(16) }));
  const profiles = faithfulness.map((violatedIndex) => listIndices(17).map((index) => Number(index === violatedIndex)));
  const classes = classifyConstraints(17, faithfulness, profiles);
  expect(() => computeStrata(ercs, 'bcd', classes)).toThrow('at most 50,000');
  expect(computeStrata(ercs, 'lfcd', classes)).toEqual([faithfulness, [16]]);
});

it('serializes what bounds each parse only in full records', () => {
  const tableaux = [
    {
      input: 'input',
      outputs: [0, 1].map((count) => ({
        form: `form${count}`,
        frequency: 1 - count,
        parses: [{ parse: `parse${count}`, violations: [count] }],
      })),
    },
  ];
  const analysis = analyzeRankings(buildProblemFromTableaux({ constraints: ['C'], tableaux }), OPTIONS);
  const listBounded = (isFull) => serializeFootings('language', analysis, isFull)[0].harmonicallyBounded;
  expect(listBounded(false)).toEqual([{ input: 'input', form: 'form1' }]);
  expect(listBounded(true)[0].parses).toEqual([{ parse: 'parse1', boundedBy: ['parse0'] }]);
});
