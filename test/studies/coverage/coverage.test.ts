import * as fc from 'fast-check';
import loadHighs from 'highs';
import { describe, expect, it } from 'vitest';
import { runCoverRound } from '../../../src-main/studies/coverage/model/cover-search.ts';
import { findMinimumHittingSet, improveCover } from '../../../src-main/studies/coverage/model/cover.ts';
import { findCounterexample } from '../../../src-main/analysis/patterns/counterexample.ts';
import { getInfiniteLanguage } from '../../../src-main/analysis/patterns/infinite-language.ts';
import { ExpressibilityChecker } from '../../../src-main/studies/coverage/model/expressibility.ts';
import { buildConstraintPool } from '../../../src-main/studies/coverage/model/pool.ts';
import { evaluateCoverage } from '../../../src-main/studies/coverage/model/language-coverage.ts';
import { summarizeCoverage } from '../../../src-main/studies/coverage/model/coverage-summary.ts';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { getLibraryConstraint, listCompatibleConstraints } from '../../../src-main/grammar/constraints/library.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { runSolver } from '../../learners/solver/run-solver.ts';

const highs = await loadHighs();
const TS_CONSTRAINT_SET = getConstraintSet('ts');

const buildConstraintSet = (names, candidates = 'feet') => ({
  ...TS_CONSTRAINT_SET,
  candidates,
  constraints: names.map(getLibraryConstraint),
});
const getConstraintNames = ({ constraints }) => constraints.map(({ name }) => name);
const getLanguage = (name) => resolveBuiltInLanguages(name)[0];
const createListLanguage = (...forms) => ({
  name: 'list',
  title: 'list',
  forms: forms.map((form) => ({ form, frequency: 1 })),
});
const isExpressible = (constraints, language, model = 'hg', shapes = undefined) =>
  runSolver(buildProblem(language, { constraints, shapes }), { model }).success;
const listSubsets = (items) =>
  items.reduce((subsets, item) => [...subsets, ...subsets.map((subset) => [...subset, item])], [[]]);

it('finds a hitting set as small as any that enumeration finds', async () => {
  const elements = [...Array(7).keys()];
  await fc.assert(
    fc.property(fc.array(fc.subarray(elements, { minLength: 1, maxLength: 3 })), (sets) => {
      const isHittingSet = (subset) => sets.every((set) => set.some((element) => subset.includes(element)));
      const hittingSet = findMinimumHittingSet(highs, elements.length, sets);
      expect(isHittingSet(hittingSet)).toBe(true);
      expect(hittingSet.length).toBe(
        Math.min(
          ...listSubsets(elements)
            .filter(isHittingSet)
            .map(({ length }) => length),
        ),
      );
    }),
    { numRuns: 30 },
  );
});

describe.each(['hg', 'ot'])('a pool of constraints under %s', (model) => {
  const names = [
    'FtBinSyllables',
    'Iambic',
    'Trochee',
    'Parse',
    'MainStressLeft',
    'MainStressRight',
    'NonFinal',
    'AllFeetRight',
  ];
  const languages = ['code:1L', 'code:2R', 'code:2L', 'code:1R'].map(getLanguage);
  const createCheckers = () =>
    languages.map(
      (language) =>
        new ExpressibilityChecker(
          buildProblem(language, { constraints: buildConstraintSet(names), shapes: '2-3' }),
          model,
        ),
    );
  const selections = listSubsets([...names.keys()]).slice(1);
  const expectedSelections = languages.map((language) =>
    selections.filter((selection) =>
      isExpressible(
        buildConstraintSet(selection.map((constraintIndex) => names[constraintIndex])),
        language,
        model,
        '2-3',
      ),
    ),
  );

  it('agrees on every selection with the solver run on a separately built lattice', () => {
    createCheckers().forEach((checker, languageIndex) => {
      expect(selections.filter((selection) => checker.findSupport(selection))).toEqual(
        expectedSelections[languageIndex],
      );
    });
  });

  it.each([[[]], [[3, 7]]])(
    'ends with a cover as small as any that enumeration finds, with required constraints %j',
    (requiredConstraints) => {
      const task = {
        languages: createCheckers(),
        requiredConstraints,
        findHittingSet: (sets) => findMinimumHittingSet(highs, names.length, sets),
      };
      const covers = selections.filter(
        (subset) =>
          requiredConstraints.every((constraintIndex) => subset.includes(constraintIndex)) &&
          expectedSelections.every((expressingSelections) => expressingSelections.includes(subset)),
      );
      const minCoverSize = Math.min(...covers.map(({ length }) => length));
      let cover;
      do {
        cover = improveCover(task, cover?.bestCover);
        expect(covers).toContainEqual(cover.bestCover);
        expect(cover.lowerBound).toBeLessThanOrEqual(minCoverSize);
      } while (cover.lowerBound < cover.bestCover.length);
      expect(cover.bestCover).toHaveLength(minCoverSize);
    },
  );
});

describe('the search for a cover', () => {
  const gridSet = buildConstraintSet(['MainStressLeft'], 'grid');

  it("uses the user's constraints instead of library constraints with the same name or definition", () => {
    const userConstraints = [
      { name: 'Clash', definition: 'L2 L2', description: '' },
      { name: 'Mine', definition: 'X0  X0', description: '' },
    ];
    const pool = buildConstraintPool({ ...gridSet, constraints: userConstraints });
    expect(pool.constraints).toEqual([
      ...userConstraints,
      ...listCompatibleConstraints('grid').filter(({ name }) => !['Clash', 'Lapse'].includes(name)),
    ]);
  });

  it('resumes from a JSON-serialized state, and excludes languages that cannot be covered', () => {
    const coverableLanguages = ['code:1R', 'code:2R', 'code:1L;i2@1L'].map(getLanguage);
    const languages = [...coverableLanguages, createListLanguage('[L L]'), createListLanguage('[L1 L]', '[L L1]')];
    let round;
    do {
      const state = round && JSON.parse(JSON.stringify(round.state));
      round = runCoverRound({ set: gridSet, languages, includesSet: true, model: 'hg', state }, highs);
    } while (!round.isComplete);
    expect(getConstraintNames(round.cover)).toContain('MainStressLeft');
    expect(coverableLanguages.map((language) => isExpressible(round.cover, language))).toEqual([true, true, true]);
    expect(round.excludedLanguages.map(({ reason }) => reason)).toEqual([
      'No candidate has the form [L L].',
      '[L L] has several observed forms, so the solver does not apply.',
    ]);
  });

  it('throws when no language can be covered', () => {
    expect(() =>
      runCoverRound({ set: gridSet, languages: [createListLanguage('[L L]')], includesSet: false, model: 'hg' }, highs),
    ).toThrow('No language can be covered. list: No candidate');
  });
});

describe('coverage evaluation', () => {
  const coverageOptions = {
    set: TS_CONSTRAINT_SET,
    model: 'hg',
    maxSyllableCount: 7,
  };
  const computeRow = (name) => evaluateCoverage(coverageOptions, getLanguage(name));
  const extendConstraintSet = (...names) => buildConstraintSet([...getConstraintNames(TS_CONSTRAINT_SET), ...names]);

  it('lists exactly the constraints with which the solver expresses Latin', () => {
    const latinRow = computeRow('st2:178');
    const libraryNames = getConstraintNames(buildConstraintPool(TS_CONSTRAINT_SET)).slice(12);
    expect(latinRow.representable).toBe(false);
    expect(latinRow.sufficientAdditions).toContain('Trochee');
    expect(latinRow.sufficientAdditions).toEqual(
      libraryNames.filter((name) => isExpressible(extendConstraintSet(name), getLanguage('st2:178'))),
    );
  });

  it('returns a minimal set of additions if no single constraint suffices', () => {
    const { sufficientAdditions, jointAdditions } = computeRow('st2:182');
    expect(sufficientAdditions).toEqual([]);
    const sufficientSubsets = listSubsets(jointAdditions).filter((subset) =>
      isExpressible(extendConstraintSet(...subset), getLanguage('st2:182')),
    );
    expect(sufficientSubsets).toEqual([jointAdditions]);
  });

  it('distinguishes a learner failure from an inexpressible language', () => {
    const failedRow = computeRow('ts:52');
    expect(failedRow).toMatchObject({ representable: true, learning: [{ success: false }, { success: true }] });
    expect(failedRow.note).toBe('No single added constraint lets maxent learn the language.');
    expect(summarizeCoverage([failedRow])).toMatchObject({
      representableCount: 1,
      learners: [{ learnedCount: 0 }, { learnedCount: 1 }],
      sufficientAdditions: [],
    });
  });

  it('names constraints with which the learner avoids a local optimum', () => {
    const { representable, learning, sufficientAdditions } = computeRow('st2:156');
    expect([representable, learning[0].success]).toEqual([true, false]);
    expect(
      evaluateCoverage({ ...coverageOptions, set: extendConstraintSet(sufficientAdditions[0]) }, getLanguage('st2:156'))
        .learning[0].success,
    ).toBe(true);
  });

  it('learns from variation without calling the solver, and skips the long-word check for a list of forms', () => {
    expect(evaluateCoverage(coverageOptions, createListLanguage('[L1 L]', '[L L1]'))).toMatchObject({
      representable: null,
      learning: [{ success: true, counterexample: undefined }, { success: true }],
      note: '[L L] has several observed forms, so the solver does not apply.',
    });
  });
});

it('throws if HiGHS does not prove a hitting set minimal', () => {
  expect(() => findMinimumHittingSet(highs, 2, [[0], []])).toThrow('no minimum hitting set of 2 sets');
});

describe('a language with variation', () => {
  it('has no counterexample if every learned form is one of its variants', () => {
    const options = { set: TS_CONSTRAINT_SET, model: 'hg', maxSyllableCount: 5 };
    expect(evaluateCoverage(options, getLanguage('heinz:11')).learning).toMatchObject([
      { success: true, counterexample: null },
      { success: true, counterexample: null },
    ]);
  });

  it('has a counterexample in the first illegal form, after shorter words with a legal one', () => {
    const buildGrammar = (weightsByName) => ({
      constraints: TS_CONSTRAINT_SET,
      weights: getConstraintNames(TS_CONSTRAINT_SET).map((name) => weightsByName[name] ?? 0),
    });
    const iterativeTrochees = getInfiniteLanguage({
      grammar: buildGrammar({ FootNonFin: 100, Parse: 20, MainLeft: 20, AllFeetLeft: 1 }),
    });
    expect(
      findCounterexample(iterativeTrochees, getInfiniteLanguage(getLanguage('heinz:11')), 5).counterexample.wrongForm,
    ).toBe('[L1 L L2 L]');
  });
});
