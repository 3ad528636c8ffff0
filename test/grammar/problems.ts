import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { buildProblemFromForms } from '../../src-main/grammar/problem.ts';
import { tesarSmolenskySuite } from '../../src-main/languages/suites/tesar-smolensky.ts';

export const TS_CONSTRAINT_SET = getConstraintSet('ts');

export const createUnitFrequencyData = (...forms) => forms.map((form) => ({ form, frequency: 1 }));

export const buildTsProblem = (languageNumber) =>
  buildProblemFromForms(TS_CONSTRAINT_SET, tesarSmolenskySuite.listEntries()[languageNumber - 1].buildData().forms);
