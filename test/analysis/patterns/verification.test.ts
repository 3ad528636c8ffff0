import { describe, expect, it } from 'vitest';
import { learnWithVerification } from '../../../src-main/analysis/patterns/verification.ts';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { computeOptimalPaths } from '../../../src-main/grammar/grammar.ts';
import { findWrongWinners } from '../../../src-main/grammar/winners.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { getOutcomeGrammar } from '../../../src-main/learners/outcome.ts';
import { getLearner } from '../../../src-main/learners/registry.ts';
import { validateVerification } from '../../../src-main/learners/verification/settings.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { describeVerification, serializeVerification } from '../../../src-main/presentation/format-verification.ts';
import { formatShape, parseShape } from '../../../src-main/prosody/word.ts';

const getLanguage = (reference) => resolveBuiltInLanguages(reference)[0];

/** Returns the outcome, and the problem and outcome of each round. */
function runVerification(language, learnerName, maxSyllableCount, { settings = {}, ...overrides } = {}) {
  const learner = getLearner(learnerName);
  const problemOptions = { constraints: getConstraintSet('world'), ...overrides };
  const rounds = [];
  const learn = (problem) => {
    const outcome = learner.learn(problem, learner.settings.parse(settings), new Random(1), { recordPoint() {} });
    rounds.push({ problem, outcome });
    return outcome;
  };
  const problem = buildProblem(language, problemOptions);
  return { outcome: learnWithVerification({ language, problemOptions, problem, maxSyllableCount, learn }), rounds };
}

/** The reference implementation: evaluates `outcome` on the tableau of every shape. */
const listWrongShapes = (problem, outcome) =>
  findWrongWinners(problem, computeOptimalPaths(problem.lattice, getOutcomeGrammar(outcome)));

const buildFullProblem = (language, shapes) =>
  buildProblem(language, { constraints: getConstraintSet('world'), shapes });

describe('learnWithVerification', () => {
  it.each([
    ['solver', {}],
    ['solver', { model: 'ot' }],
    ['maxent', {}],
  ])('adds a shortest wrong word in each round of %s %o, and ends right on every shape', (learnerName, settings) => {
    const language = getLanguage('heinz:pintupi');
    const { outcome, rounds } = runVerification(language, learnerName, 7, { settings, shapes: 'LL' });
    const fullProblem = buildFullProblem(language, '2-7');
    const { addedWords } = outcome.verification;
    expect(addedWords.length).toBeGreaterThan(1);
    expect(rounds).toHaveLength(addedWords.length + 1);
    addedWords.forEach(({ form, wrongForm }, index) => {
      const wrongShapes = listWrongShapes(fullProblem, rounds[index].outcome);
      expect(wrongShapes).toContain(formatShape(parseShape(form)));
      expect(parseShape(form)).toHaveLength(parseShape(wrongShapes[0]).length);
      expect(wrongForm).not.toBe(form);
    });
    expect([outcome.success, listWrongShapes(fullProblem, outcome)]).toEqual([true, []]);
  });

  it.each([
    ['solver', 60],
    ['annealed-maxent', 55],
  ])('lets %s find at least %i of the StressTyp2 patterns up to 9 syllables', (learnerName, minCount) => {
    const outcomes = resolveBuiltInLanguages('st2:all').map(
      (language) => runVerification(language, learnerName, 9).outcome,
    );
    expect(outcomes.filter(({ success }) => success).length).toBeGreaterThanOrEqual(minCount);
  });

  it('ends with a conflict that includes an added word where only the long words have no grammar', () => {
    const { outcome, rounds } = runVerification(getLanguage('st2:144'), 'solver', 9);
    expect([rounds[0].outcome.success, outcome.kind]).toEqual([true, 'conflict']);
    expect(outcome.wrong).toContain('[L L L L L L L L L]');
    expect(serializeVerification(outcome)).toMatchObject({ verified: false, sampleSyllables: null });
  });

  it('fails, with the added word as wrong, if the learner does not learn it', () => {
    const weights = { Parse: 4.5, Trochee: 99, Iambic: 0, MainLeft: 99, AllStressLeft: 1, NonFinalStress: 99 };
    const settings = { model: 'hg', weights };
    const { outcome } = runVerification(getLanguage('heinz:pintupi'), 'by-hand', 16, { settings, shapes: 'LL' });
    const [{ form }] = outcome.verification.addedWords;
    expect(outcome).toMatchObject({ success: false, wrong: [formatShape(parseShape(form))] });
    expect(describeVerification(outcome)).toMatch(/^Not verified on every word of 2 to 16 L or H syllables/);
  });

  it('rebuilds its last problem from the added words, which have the mean frequency', () => {
    const language = getLanguage('heinz:pintupi');
    const overrides = { shapes: 'LL,LH,LLL', frequencies: { LL: 5, LLL: 0 }, without: ['Parse2'] };
    const { outcome, rounds } = runVerification(language, 'maxent', 6, overrides);
    const { addedWords } = outcome.verification;
    const listData = ({ inputs }) =>
      inputs.flatMap(({ observed }) => observed.map(({ form, frequency }) => [form, frequency]));
    const rebuiltProblem = buildProblem(language, { constraints: getConstraintSet('world'), ...overrides, addedWords });
    expect(listData(rebuiltProblem)).toEqual(listData(rounds.at(-1).problem));
    expect(new Set(addedWords.map(({ frequency }) => frequency))).toEqual(new Set([3]));
  });

  it("covers all the language's weights, and monosyllables only if the data have one", () => {
    const language = resolveBuiltInLanguages('heinz:all').find(({ levels }) => levels === 3);
    const getScope = (shapes) => runVerification(language, 'solver', 3, { shapes }).outcome.verification;
    expect(getScope('LL')).toMatchObject({ minSyllableCount: 2, weightLevelCount: 3 });
    expect(getScope('H,LL')).toMatchObject({ minSyllableCount: 1, weightLevelCount: 3 });
  });

  it('has no result, and no failure, if a word that it needs varies', () => {
    const language = getLanguage('heinz:11');
    for (const shapes of ['standard', 'LL']) {
      const { outcome } = runVerification(language, 'solver', 6, { shapes, constraints: getConstraintSet('library') });
      expect(outcome).toMatchObject({ kind: 'none', reason: expect.stringMatching(/varies between/), wrong: [] });
      expect(serializeVerification(outcome).verified).toBeNull();
    }
  });
});

it.each([
  [{ forms: [{ form: '[L1 L]', frequency: 1 }] }, /is a list of words/],
  [{ tableaux: { constraints: [], tableaux: [] } }, /has its own tableaux/],
  [{ acceptor: { size: 1, starts: [0], finals: [0], transitions: [] } }, /symbols are not syllables/],
])('validateVerification names the cause for %o', (language, message) => {
  expect(() => validateVerification(language, getLearner('maxent'))).toThrow(message);
});
