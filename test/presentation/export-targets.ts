import { layoutSettings } from '../../src-main/presentation/export/formats.ts';
import { writeExportTargets } from '../../src-main/presentation/export/write.ts';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';

const problemOptions = { constraints: getConstraintSet('ts') };

export const SPECIAL_CHARACTER_NAMES = ['*Coda', 'Max_IO', '<b>&\\input{x}%', '=1+1', '[+nas]#$'];

const createCandidate = (form, frequency, violations) => ({ form, frequency, parses: [{ parse: form, violations }] });

/** A language with one tableau, in which every name has characters that are special in LaTeX, HTML or a spreadsheet. */
export const specialCharacterLanguage = {
  name: 'a_b&c.txt',
  title: 'a_b&c.txt',
  description: '100% <i>odd</i>',
  tableaux: {
    constraints: SPECIAL_CHARACTER_NAMES,
    tableaux: [
      {
        input: '/t͡ʃʰə̃ŋ/',
        outputs: [
          createCandidate('[ˈt͡ʃʰə̃ː]', 1, [0, 1, 0, 1, 0]),
          createCandidate('*ðɪs', 0, [2, 0, 1, 0, 0]),
          createCandidate('=A1<script>', 0, [0, 3, 0, 0, 1]),
        ],
      },
    ],
  },
};

export const getBuiltInTestLanguage = (name) => resolveBuiltInLanguages(name)[0];
export const createExportTarget = (language, outcome) => ({ label: language.name, language, problemOptions, outcome });
export const createWeightsOutcome = (weights) => ({
  kind: 'weights',
  model: 'maxent',
  weights,
  success: true,
  wrong: [],
});
export const createRankingOutcome = (strata) => ({ kind: 'ranking', strata, success: true, wrong: [] });
export const createExportLayout = (overrides) => ({ ...layoutSettings.parse({}), ...overrides });
export const exportToText = (format, targets, layout) =>
  writeExportTargets({ format, targets, layout: createExportLayout(layout) });
