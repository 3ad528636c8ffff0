import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EMPTY_ROOT, enumeratePaths, sumPathViolations } from '../../src-main/grammar/lattice/lattice.ts';
import { computeOtOptimalPaths } from '../../src-main/grammar/lattice/optimal-paths.ts';
import { buildProblemFromForms } from '../../src-main/grammar/problem.ts';
import { JointSurvivorTable } from '../../src-main/grammar/survivors/joint-survivor-table.ts';
import { SurvivorTables } from '../../src-main/grammar/survivors/survivor-tables.ts';
import { buildTesarSmolenskyProblem, createExplicitProblem } from '../learners/online/problems.ts';
import { createUnitFrequencyData, TS_CONSTRAINT_SET } from './problems.ts';

const wordProblem = buildTesarSmolenskyProblem(121, 'LL,LHL,HLLH,LLLLL,LLLLLLL');

const createRankingArbitrary = (constraintCount, minLength = constraintCount) =>
  fc.shuffledSubarray([...Array(constraintCount).keys()], { minLength });

/** Lists each input, and then the parses of each observed form. */
const listTableauRoots = ({ inputs }) => [
  ...inputs,
  ...inputs.flatMap(({ observed }) => observed.map(({ root }) => ({ root, observed: [] }))),
];

function expectMatchesElimination(problem, tables, ranking) {
  const { lattice } = problem;
  const { isOptimalEdge, optimalCounts, areTied } = computeOtOptimalPaths(lattice, ranking);
  listTableauRoots(problem).forEach(({ root, observed }, tableauIndex) => {
    const winners = tables.findWinners(tableauIndex, new Int32Array(ranking));
    const expectedPaths = [...enumeratePaths(lattice, root, (edge) => isOptimalEdge[edge] === 1)];
    expect([...winners.edges]).toEqual([...new Set(expectedPaths.flat())].sort((a, b) => a - b));
    expect(winners.count).toBe(expectedPaths.length);
    expect(expectedPaths.map((path) => sumPathViolations(lattice, path).join())).toContain(winners.violations.join());
    expect([...winners.observedProportions]).toEqual(
      observed.map((datum) => (areTied(datum.root, root) ? optimalCounts[datum.root] / optimalCounts[root] : 0)),
    );
  });
}

describe('survivor tables', () => {
  it.each([
    ['total', 12],
    ['partial', 1],
  ])('agree with eliminating edges one constraint at a time, under %s rankings', async (_, minLength) => {
    const tables = new SurvivorTables(wordProblem.lattice, listTableauRoots(wordProblem));
    await fc.assert(
      fc.property(createRankingArbitrary(12, minLength), (ranking) =>
        expectMatchesElimination(wordProblem, tables, ranking),
      ),
    );
  });

  it.each([
    ['small', [0, 1, 2]],
    ['negative', [-3, 0, 1]],
    ['fractional', [0, 0.1, 0.1 + 1e-12, -2.5]],
    ['huge', [0, 1, 2 ** 40, 2 ** 40 + 1, 1e18]],
  ])('are exact with ties, several observed forms, 70 constraints and %s violations', async (_, counts) => {
    const changesArbitrary = fc.array(fc.tuple(fc.nat(69), fc.constantFrom(...counts)), { maxLength: 2 });
    await fc.assert(
      fc.property(fc.array(changesArbitrary, { minLength: 6 }), createRankingArbitrary(70), (variants, ranking) => {
        const rows = variants.map((variant) =>
          variant.reduce((row, [constraintIndex, value]) => row.with(constraintIndex, value), Array(70).fill(1)),
        );
        const problem = createExplicitProblem([
          [2, ...rows.slice(0, 2)],
          [1, ...rows.slice(2, 4)],
          [0, ...rows.slice(4)],
        ]);
        expectMatchesElimination(problem, new SurvivorTables(problem.lattice, listTableauRoots(problem)), ranking);
      }),
      { numRuns: 30 },
    );
  });

  it('give two states the same id exactly if they have the same candidates', async () => {
    const tables = new SurvivorTables(wordProblem.lattice, wordProblem.inputs);
    const statesByEdges = new Map();
    await fc.assert(
      fc.property(createRankingArbitrary(12, 0), (ranking) => {
        const state = ranking.reduce(
          (previousState, constraintIndex) => tables.getNextState(previousState, constraintIndex),
          tables.getInitialState(2),
        );
        expect(statesByEdges.getOrInsert(tables.getSurvivors(state).edges.join(), state)).toBe(state);
        for (const constraintIndex of ranking) expect(tables.getNextState(state, constraintIndex)).toBe(state);
      }),
      { numRuns: 500 },
    );
    expect(statesByEdges.size).toBeGreaterThan(20);
  });

  it('discard their states at the memory limit, and stay exact', async () => {
    const tables = new SurvivorTables(wordProblem.lattice, listTableauRoots(wordProblem), 10_000);
    await fc.assert(
      fc.property(createRankingArbitrary(12), (ranking) => {
        expectMatchesElimination(wordProblem, tables, ranking);
        expect(tables.stateCount).toBeLessThan(100);
      }),
    );
  });

  it('find no winner among the parses of a form that no candidate has', () => {
    const problem = buildProblemFromForms(TS_CONSTRAINT_SET, createUnitFrequencyData('[L L]'));
    expect(problem.inputs[0].observed[0].root).toBe(EMPTY_ROOT);
    const tables = new SurvivorTables(problem.lattice, listTableauRoots(problem));
    const ranking = Int32Array.from(problem.constraints.keys());
    expect([...tables.findWinners(0, ranking).observedProportions]).toEqual([0]);
    expect(tables.findWinners(1, ranking).count).toBe(0);
  });
});

describe('a joint survivor table', () => {
  it.each([
    ['the default memory limit', undefined, 10_000],
    ['a memory limit that discards its states', 2000, 50],
  ])('agrees with the tables of the single tableaux under %s', async (_, maxByteCount, maxStateCount) => {
    const { lattice, inputs } = wordProblem;
    const jointTable = new JointSurvivorTable(lattice, inputs, maxByteCount);
    const tables = new SurvivorTables(lattice, inputs);
    await fc.assert(
      fc.property(createRankingArbitrary(12, 1), (constraintIndices) => {
        const ranking = new Int32Array(constraintIndices);
        expect([...jointTable.findObservedProportions(ranking)]).toEqual(
          inputs.flatMap((_input, inputIndex) => [...tables.findWinners(inputIndex, ranking).observedProportions]),
        );
        expect(jointTable.stateCount).toBeLessThan(maxStateCount);
      }),
    );
  });

  it('has a final state for each of the 4,013 full languages of Tesar & Smolensky', () => {
    const { lattice, inputs, constraints } = buildTesarSmolenskyProblem(1);
    const jointTable = new JointSurvivorTable(lattice, inputs);
    const finalStates = [];
    for (let state = 0; state < jointTable.stateCount; state++) {
      const nextStates = constraints.map((_, constraintIndex) => jointTable.getNextState(state, constraintIndex));
      if (nextStates.every((nextState) => nextState === state)) finalStates.push(state);
    }
    expect([jointTable.stateCount, finalStates.length]).toEqual([11_018, 4013]);
    expect(jointTable.listSurvivors(finalStates[0])).toHaveLength(62);
  });
});
