import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { getBaseLattice } from '../../src-main/grammar/lattice/builder.ts';
import { countPaths } from '../../src-main/grammar/lattice/lattice.ts';
import { compileCircuit } from '../../src-main/grammar/maxent/circuit.ts';
import {
  buildProblemFromForms,
  buildProblemFromShapes,
  buildProblemFromTableaux,
  findUnparsableForms,
  replaceData,
} from '../../src-main/grammar/problem.ts';
import { listAllShapes, listStandardShapes, parseShape } from '../../src-main/prosody/word.ts';
import { describePublished, readPublishedFile } from '../support/requirements.ts';
import {
  createShapeArbitrary,
  listLatticeCandidates,
  listSortedParses,
  listReferenceCandidates,
  buildTableaux,
  convertToTableaux,
} from './enumeration.ts';
import { createUnitFrequencyData, TS_CONSTRAINT_SET, buildTsProblem } from './problems.ts';

const formatSortedCandidates = (candidates) =>
  candidates.map(({ parse, form, violations }) => `${parse} ${form} ${violations}`).sort();

/** Returns a set that shares no cache with any other. */
const copyUnderNewNames = (prefix) => ({
  ...TS_CONSTRAINT_SET,
  constraints: TS_CONSTRAINT_SET.constraints.map((constraint) => ({ ...constraint, name: prefix + constraint.name })),
});

function countCandidates(lengths) {
  const shapes = lengths.map((length) => Array(length).fill(0));
  const { lattice, inputs } = buildProblemFromShapes(TS_CONSTRAINT_SET, shapes);
  return inputs.map(({ root }) => countPaths(lattice)[root]);
}

it('gives words of 2 to 7 syllables the published numbers of candidates', () => {
  expect(countCandidates([2, 3, 4, 5, 6, 7])).toEqual([6, 24, 88, 300, 984, 3136]);
});

it.each(['ts', 'ts-revised', 'ts-revised-nonfinal'])(
  'counts the violations of %s as they are defined',
  async (name) => {
    await fc.assert(
      fc.property(createShapeArbitrary(), (shape) => {
        const problem = buildProblemFromShapes(getConstraintSet(name), [shape]);
        expect(formatSortedCandidates(listLatticeCandidates(problem, problem.inputs[0]))).toEqual(
          formatSortedCandidates(listReferenceCandidates(shape, problem.constraints)),
        );
      }),
    );
  },
);

it('gives an observed form exactly the parses with that overt form', async () => {
  await fc.assert(
    fc.property(createShapeArbitrary(), fc.nat(), (shape, randomIndex) => {
      const allCandidates = listReferenceCandidates(shape, []);
      const { form } = allCandidates[randomIndex % allCandidates.length];
      const problem = buildProblemFromForms(TS_CONSTRAINT_SET, createUnitFrequencyData(form));
      const [input] = problem.inputs;
      const matchingCandidates = allCandidates.filter((candidate) => candidate.form === form);
      expect(listSortedParses(listLatticeCandidates(problem, input, input.observed[0].root))).toEqual(
        listSortedParses(matchingCandidates),
      );
    }),
  );
});

it("represents a language's 15,344 candidates in fewer than 400 nodes", () => {
  const { lattice, inputs } = buildTsProblem(52);
  const counts = countPaths(lattice);
  expect(inputs.reduce((total, { root }) => total + counts[root], 0)).toBe(15_344);
  expect(lattice.nodeCount).toBeLessThan(400);
});

it('builds the same lattice regardless of cached state', () => {
  const data = createUnitFrequencyData('[L1 L L]', '[H L1 H L2]');
  const reusedSet = copyUnderNewNames('reused');
  buildProblemFromShapes(reusedSet, listStandardShapes().toReversed());
  expect(buildProblemFromForms(reusedSet, data).lattice).toEqual(
    buildProblemFromForms(copyUnderNewNames('fresh'), data).lattice,
  );
});

it('groups forms by shape, sums duplicates in any notation, and omits forms with frequency 0', () => {
  const data = [...createUnitFrequencyData('[L1 L]', 'L L1', 'l1l0'), { form: '[H1 L]', frequency: 0 }];
  expect(buildProblemFromForms(TS_CONSTRAINT_SET, data).inputs).toMatchObject([
    {
      name: '[L L]',
      observed: [
        { form: '[L1 L]', frequency: 2 },
        { form: '[L L1]', frequency: 1 },
      ],
    },
  ]);
});

it('keeps and reports forms that no candidate has', () => {
  expect(
    findUnparsableForms(
      buildProblemFromForms(TS_CONSTRAINT_SET, createUnitFrequencyData('[L L]', '[L1 L]', '[H1 H1]')),
    ),
  ).toEqual([
    { input: '[L L]', form: '[L L]' },
    { input: '[H H]', form: '[H1 H1]' },
  ]);
});

it('distinguishes listed candidates even when their violations are equal', () => {
  const problem = buildProblemFromTableaux(buildTableaux(['A'], { x: [[1, 2], [0, 2], [0, 0.5]] })); // prettier-ignore
  expect(formatSortedCandidates(listLatticeCandidates(problem, problem.inputs[0]))).toEqual([
    'x0 x0 2',
    'x1 x1 2',
    'x2 x2 0.5',
  ]);
});

it('counts the candidates of the longest word exactly, and rejects a longer one', () => {
  expect(countCandidates([30])[0]).toBeLessThan(Number.MAX_SAFE_INTEGER);
  expect(() => countCandidates([5000])).toThrow('The word [L L L L L …] has 5,000 syllables. The maximum is 30.');
});

it('throws when the lattice exceeds its state limit, and recovers on the next call', () => {
  expect(() => buildProblemFromShapes(TS_CONSTRAINT_SET, listAllShapes(2, 15, 15))).toThrow('more than 100,000 states');
  expect(countCandidates([9, 2])[1]).toBe(6);
});

describePublished('the published tableaux', () => {
  const CONSTRAINT_NAME_MAP = { mainStressRight: 'MainStressRight', mainStressLeft: 'MainStressLeft', 'Non-final Main': 'NonFinalMain' }; // prettier-ignore

  it.each([
    ['ts52.csv', 'ts'],
    ['ts79.csv', 'ts'],
    ['ts121.csv', 'ts'],
    ['ghh178-revised-nonfinal.csv', 'ts-revised-nonfinal'],
  ])('in %s equal those of %s, candidate for candidate', (fileName, setName) => {
    const problem = buildProblemFromShapes(getConstraintSet(setName), listStandardShapes());
    const [header, ...rows] = Papa.parse(readPublishedFile(`tableaux/${fileName}`), { skipEmptyLines: true }).data;
    const columns = problem.constraints.map((name) =>
      header.findIndex((cell) => (CONSTRAINT_NAME_MAP[cell] ?? cell) === name),
    );
    const publishedCandidates = [];
    let form;
    for (const row of rows) {
      if (row[1]) form = row[1];
      if (row[3])
        publishedCandidates.push({ parse: row[3], form, violations: columns.map((column) => Number(row[column])) });
    }
    expect(header).toHaveLength(4 + columns.length);
    expect(formatSortedCandidates(problem.inputs.flatMap((input) => listLatticeCandidates(problem, input)))).toEqual(
      formatSortedCandidates(publishedCandidates),
    );
  });
});

describe('replaceData', () => {
  const generatedProblem = buildProblemFromShapes(TS_CONSTRAINT_SET, ['LL', 'HLL', 'LH'].map(parseShape));

  it.each([
    ['generated', generatedProblem],
    ['listed', buildProblemFromTableaux(convertToTableaux(generatedProblem))],
  ])('finds the parses of any forms among %s candidates', (_, original) => {
    const firstProblem = replaceData(original, [
      createUnitFrequencyData('[L L1]'),
      [],
      createUnitFrequencyData('[L H1]'),
    ]);
    const problem = replaceData(firstProblem, [
      createUnitFrequencyData('[L1 L]', '[L L]', '[H1 L L]', '[L1 L]'),
      createUnitFrequencyData('[H L1 L]', '[H2 L1 L]'),
      [{ form: '[L H1]', frequency: 0 }],
    ]);
    expect(problem.inputs.map(({ observed }) => observed.map(({ frequency }) => frequency))).toEqual([[2, 1, 1], [1, 1], []]); // prettier-ignore
    expect(findUnparsableForms(problem).map(({ form }) => form)).toEqual(['[L L]', '[H1 L L]']);
    for (const input of problem.inputs) {
      const allCandidates = listLatticeCandidates(problem, input);
      for (const { form, root } of input.observed)
        expect(listLatticeCandidates(problem, input, root)).toEqual(allCandidates.filter((row) => row.form === form));
    }
    expect(getBaseLattice(problem.lattice)).toBe(getBaseLattice(original.lattice));
  });
});

it('shares the base lattice between languages, and compiles the same circuit regardless of earlier languages', () => {
  const compileProblem = ({ lattice, inputs }) =>
    compileCircuit(
      lattice,
      inputs.flatMap(({ root, observed }) => [observed[0].root, root]),
    );
  const [firstProblem, secondProblem] = [1, 52].map(buildTsProblem);
  expect(getBaseLattice(secondProblem.lattice)).toBe(getBaseLattice(firstProblem.lattice));
  compileProblem(firstProblem);
  const data = secondProblem.inputs.flatMap(({ observed }) => observed);
  const uncachedProblem = buildProblemFromForms(copyUnderNewNames('uncached'), data);
  expect(secondProblem.lattice).toEqual(uncachedProblem.lattice);
  expect(compileProblem(secondProblem)).toEqual(compileProblem(uncachedProblem));
});
