import { expect, it } from 'vitest';
import { CONSTRAINT_SETS, getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import {
  CONSTRAINT_LIBRARY,
  getLibraryConstraint,
  listCompatibleConstraints,
} from '../../../src-main/grammar/constraints/library.ts';
import { checkConstraintSet, checkSetName } from '../../../src-main/grammar/constraints/validate-set.ts';
import { parseCandidate } from '../../../src-main/grammar/constraints/parse-candidate.ts';
import { ViolationCounter } from '../../../src-main/grammar/constraints/violation-counter.ts';
import { buildProblemFromShapes } from '../../../src-main/grammar/problem.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { parseShape } from '../../../src-main/prosody/word.ts';
import { runSolver } from '../../learners/solver/run-solver.ts';
import { listLatticeCandidates } from '../enumeration.ts';

it.each(CONSTRAINT_SETS)('validates the built-in set $name', (constraintSet) => {
  expect(() => checkConstraintSet(constraintSet)).not.toThrow();
});

it('has no constraint that is never violated, and no two that always agree', () => {
  const problem = buildProblemFromShapes(getConstraintSet('library'), ['LLLLL', 'HLHL', 'LHSTU', 'LL'].map(parseShape));
  const candidates = problem.inputs.flatMap((input) => listLatticeCandidates(problem, input));
  const columns = CONSTRAINT_LIBRARY.map((_, constraintIndex) =>
    candidates.map(({ violations }) => violations[constraintIndex]),
  );
  expect(columns.filter((column) => !column.some(Boolean))).toEqual([]);
  expect(new Set(columns.map(String)).size).toBe(CONSTRAINT_LIBRARY.length);
});

it.each([
  ['EndRuleLeft', '(L2) (L2 L) (L1) (L2)', 2],
  ['LapseAtPeak', '(L1 L) L (L2 L)', 0],
  ['LapseAtPeak', '(L2 L) L (L2 L) (L1)', 1],
  ['LapseAtPeak', '(L1 L) (L2 L) L', 1],
  ['LapseAtEnd', '(L1 L) (L2 L) L', 0],
  ['ClashAtEdge', '(L2) (L1 L) (L2) (L2 L)', 1],
  ['MainFootInitial', 'L L (L L1)', 1],
  ['MainFootFinal', 'L (L1 L)', 0],
  ['NonFinalMainFoot', 'L (L1 L)', 1],
  ['FtBinMax', '(H1 H) (L H2) (H2) (L2 L)', 2],
  ['LightMainRight', '(L1) L L', 2],
  ['LightMainRight', '(H1) L L', 0],
])('counts %s on %s as %d', (name, candidate, count) => {
  expect(new ViolationCounter([getLibraryConstraint(name)]).countViolations(parseCandidate(candidate, 'feet'))).toEqual(
    [count],
  );
});

it('lists only constraints that do not refer to feet for grid candidates', () => {
  const names = listCompatibleConstraints('grid').map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['WSP', 'Clash', 'EndRuleLeft']));
  expect(names.filter((name) => ['Parse', 'Iambic', 'MainLeft'].includes(name))).toEqual([]);
});

it("ranks Gordon's grid constraints for binary and ternary rhythm, but not for weight", () => {
  const isExpressibleInOt = (name) =>
    runSolver(buildProblem(resolveBuiltInLanguages(`heinz:${name}`)[0], { constraints: getConstraintSet('gordon') }), {
      model: 'ot',
    }).success;
  expect(['pintupi', 'cayuvava', 'latin-classical'].map(isExpressibleInOt)).toEqual([true, true, false]);
});

it('expresses all 61 StressTyp2 patterns with the set world, of at most 17 constraints', () => {
  const constraints = getConstraintSet('world');
  const expressibleLanguages = resolveBuiltInLanguages('st2:all').filter(
    (language) => runSolver(buildProblem(language, { constraints })).success,
  );
  expect(expressibleLanguages).toHaveLength(61);
  expect(constraints.constraints.length).toBeLessThanOrEqual(17);
});

it.each(['TS', 'run:3f', '', 'a/b', '-x', 'x'.repeat(61)])('rejects the set name "%s"', (name) => {
  expect(() => checkSetName(name)).toThrow(/name/);
});
