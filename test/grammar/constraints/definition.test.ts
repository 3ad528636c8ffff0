import { expect, it } from 'vitest';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { parseDefinition } from '../../../src-main/grammar/constraints/definition.ts';
import { buildProblemFromShapes } from '../../../src-main/grammar/problem.ts';
import { parseShape } from '../../../src-main/prosody/word.ts';
import { listLatticeCandidates } from '../enumeration.ts';
import { TS_CONSTRAINT_SET } from '../problems.ts';

it.each([
  ["X' X'", '[(L L2) (H1) (L2 L)]', 2],
  ['X0 X0', '[(L1 L) L (L L2)]', 2],
  ['# X0 | X0 #', '[L (L1 L)]', 2],
  ['H0', '[(L1 H) S]', 2],
  ['S0', '[(L1 H) S]', 1],
  ['(H X)', '[(H1) L (H L2)]', 1],
  ['<X> <X>', '[(L1 L) L L L]', 2],
  ['from-left X2', '[(L1) (L L2) (L2)]', 5],
  ['from-right X0 X0', '[(L1 L) L (L2 L)]', 2],
  ['X1 ... X2', '[(L2) (L1 L) (L2) (L2)]', 2],
  ['X2 … X1', '[(L2) (L2 L) (L1) (L2)]', 2],
  ['X ... (X', '[L (L1 L) (L2)]', 4],
  ['from-left H ... X1', '[L H H (L1)]', 3],
  ['# !X1', '[(L2) (L1)]', 1],
  ['!S', '[(L1 H) S]', 2],
  ['X’ X’', '[(L2) (L1)]', 1],
])('finds that %s is violated by %s %d times', (definition, parse, expectedCount) => {
  const constraintSet = { ...TS_CONSTRAINT_SET, constraints: [{ name: 'Mine', definition, description: '' }] };
  const problem = buildProblemFromShapes(constraintSet, [parseShape(parse.replace(/[()]/g, ''))]);
  expect(
    listLatticeCandidates(problem, problem.inputs[0]).find((candidate) => candidate.parse === parse).violations,
  ).toEqual([expectedCount]);
});

it.each([
  ['', 'Expected a syllable such as'],
  ['X Q', 'at character 3'],
  ['<X', 'Expected ">"'],
  ['X # X', 'Expected "|" or the end'],
  ['X'.repeat(11), 'A pattern has at most 10 syllables'],
  ['X ... X ... X ... X', 'A pattern has at most 2 gaps at character 15'],
  [Array(13).fill('X').join('|'), 'A definition has at most 12 patterns at character 25'],
  ['X ...', 'Expected a syllable such as'],
  ['# ... X', 'at character 3'],
  ['(X X X)', 'a foot has at most two syllables at character 6'],
  ['!(X)', 'at character 1'],
])('rejects the definition "%s"', (definition, message) => {
  expect(() => parseDefinition(definition)).toThrow(message);
});

it('lists the built-in constraint sets in the error for an unknown name', () => {
  expect(() => getConstraintSet('tz')).toThrow(/no constraint set "tz". The sets are ts, ts-revised/);
});
