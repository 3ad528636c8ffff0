import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseCandidate } from '../../../src-main/grammar/constraints/parse-candidate.ts';
import { ViolationCounter } from '../../../src-main/grammar/constraints/violation-counter.ts';
import { buildProblemFromShapes } from '../../../src-main/grammar/problem.ts';
import { formatParse } from '../../../src-main/prosody/parse.ts';
import { createShapeArbitrary, listLatticeCandidates, listReferenceCandidates } from '../enumeration.ts';
import { constraintArbitrary, listReferenceGridCandidates } from './reference-counter.ts';

const REFERENCE_GENERATORS = {
  feet: (shape) => listReferenceCandidates(shape, []).map(({ parse }) => parse),
  grid: listReferenceGridCandidates,
};

const nameConstraints = (constraints) =>
  constraints.map(({ definition }, constraintIndex) => ({ name: `C${constraintIndex}`, definition, description: '' }));
const constraintListArbitrary = fc.array(constraintArbitrary, { minLength: 1, maxLength: 4 });

it.each(['feet', 'grid'])(
  'matches the reference counter for random constraints on every %s candidate',
  async (candidates) => {
    let violatedProblemCount = 0;
    await fc.assert(
      fc.property(
        constraintListArbitrary,
        fc.array(createShapeArbitrary(), { minLength: 1, maxLength: 2 }),
        (constraints, shapes) => {
          const problem = buildProblemFromShapes(
            { name: '', description: '', candidates, constraints: nameConstraints(constraints) },
            shapes,
          );
          problem.inputs.forEach((input, inputIndex) => {
            const actual = listLatticeCandidates(problem, input).map(
              ({ parse, violations }) => `${parse} ${violations}`,
            );
            const expected = REFERENCE_GENERATORS[candidates](shapes[inputIndex]).map(
              (parse) => `${parse} ${constraints.map(({ count: countViolations }) => countViolations(parse))}`,
            );
            expect(actual.sort()).toEqual(expected.sort());
          });
          if (problem.lattice.violations.some(Boolean)) violatedProblemCount++;
        },
      ),
      { numRuns: 200 },
    );
    expect(violatedProblemCount).toBeGreaterThan(80);
  },
);

it('matches the reference counter on parsed candidates, including long words', async () => {
  const unitListArbitrary = fc.array(fc.constantFrom('L', 'H', 'S', '(L2)', '(H2 L)', '(L S2)', '(L2 L)'), {
    maxLength: 5,
  });
  await fc.assert(
    fc.property(
      constraintListArbitrary,
      unitListArbitrary,
      fc.constantFrom('(H1)', '(L1 L)', '(L L1)'),
      unitListArbitrary,
      (constraints, precedingUnits, mainFoot, followingUnits) => {
        const text = `[${[...precedingUnits, mainFoot, ...followingUnits].join(' ')}]`;
        const parse = parseCandidate(text, 'feet');
        expect(formatParse(parse)).toBe(text);
        expect(new ViolationCounter(nameConstraints(constraints)).countViolations(parse)).toEqual(
          constraints.map(({ count: countViolations }) => countViolations(text)),
        );
      },
    ),
    { numRuns: 500 },
  );
});

it('rejects a constraint set whose matcher states exceed the size limit', () => {
  const definition = Array(12).fill("X' ... X0 X X X X X X X ... X2").join(' | ');
  const constraintSet = { candidates: 'feet', constraints: nameConstraints(Array(200).fill({ definition })) };
  expect(() => buildProblemFromShapes(constraintSet, [Array(20).fill(0)])).toThrow('constraints with shorter patterns');
});

it('parses a candidate without brackets, spaces or capitals', () => {
  expect(formatParse(parseCandidate('(l1h0)l', 'feet'))).toBe('[(L1 H) L]');
});

it.each([
  ['L1 L', 'feet', /Each stress heads a foot.* at character 1/],
  ['(L1 H2)', 'feet', 'Each stress heads a foot'],
  ['(L1 L L)', 'feet', 'Expected ")" at character 7'],
  ['L (L1 L)', 'grid', 'Grid candidates have no feet at character 3'],
  ['L1 L H1', 'grid', 'only one primary stress at character 6'],
  ['L2 L', 'grid', 'needs a primary stress'],
  ['[L1] L', 'grid', 'Expected the end of the word'],
  ['[L1 X]', 'grid', 'Expected a syllable'],
  [`L1${'L'.repeat(30)}`, 'grid', 'at most 30 syllables'],
])('rejects "%s" as a candidate with %s', (text, generator, message) => {
  expect(() => parseCandidate(text, generator)).toThrow(message);
});
