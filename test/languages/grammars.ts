import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';

const constraints = getConstraintSet('ts');
const CONSTRAINT_NAMES = constraints.constraints.map(({ name }) => name);

/** Disyllabic trochees from the left, with main stress on the first. */
export const TROCHEES = ['FtBin', 'FootNonFin', 'Parse', 'AllFeetLeft', 'MainLeft'];

/** Unlisted constraints are ranked lowest, or have weight 0. */
export const createRankedGrammar = (topConstraints) => ({
  constraints,
  ranking: [...new Set([...topConstraints, ...CONSTRAINT_NAMES])],
});
export const createWeightedGrammar = (weights) => ({
  constraints,
  weights: CONSTRAINT_NAMES.map((name) => weights[name] ?? 0),
});
