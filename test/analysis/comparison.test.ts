import { describe, expect, it } from 'vitest';
import { alignByName, compareInputEvaluations, getConstraintValues } from '../../src-main/analysis/comparison.ts';
import {
  buildWinnerLoserPairs,
  explainWinnerLoserPair,
  remapViolations,
} from '../../src-main/analysis/winner-loser-pairs.ts';
import { evaluateInputs, buildInputTableau } from '../../src-main/analysis/tableau.ts';
import { findSeparatingWords } from '../../src-main/automata/equivalence.ts';
import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';
import {
  MANUAL_GRAMMAR,
  IAMBIC_GRAMMAR,
  findInput,
  LANGUAGE_52,
  RANKED_GRAMMAR,
  TROCHAIC_GRAMMAR,
} from './paper-grammars.ts';

const { constraints } = LANGUAGE_52;

function buildPair(grammar, input, loserParse) {
  const tableau = buildInputTableau(LANGUAGE_52, grammar, findInput(input), 50);
  return buildWinnerLoserPairs(
    grammar,
    tableau,
    tableau.rows.find(({ parse }) => parse === loserParse),
  )[0];
}

const getPreferringConstraints = ({ preferences }, sign) =>
  preferences.filter(({ margin }) => Math.sign(margin) === sign).map(({ constraint }) => constraints[constraint]);

describe('Winner–loser comparisons', () => {
  it("give the rows of Pater & Prickett's (1)", () => {
    const buildRow = (input, loserParse) => {
      const pair = buildPair(RANKED_GRAMMAR, input, loserParse);
      const getPreferenceMark = (name) =>
        getPreferringConstraints(pair, 1).includes(name)
          ? 'W'
          : getPreferringConstraints(pair, -1).includes(name)
            ? 'L'
            : '';
      return [pair.winner.parse, ...['FtBin', 'NonFinal', 'AllFeetRight'].map(getPreferenceMark)];
    };
    expect(buildRow('[L L]', '[(L1) L]')).toEqual(['[(L L1)]', 'W', 'L', 'W']);
    expect(buildRow('[H L]', '[(H L1)]')).toEqual(['[(H1) L]', '', 'W', 'L']);
    expect(buildRow('[H H L]', '[(H1) H L]').slice(1)).toEqual(['', '', 'W']);
  });

  it('find the gang effect that the paper describes in (8), and none in (7)', () => {
    const gangPair = buildPair(IAMBIC_GRAMMAR, '[L L]', '[(L1) L]');
    expect(constraints[gangPair.outweighedPreference.constraint]).toBe('NonFinal');
    expect(getPreferringConstraints(gangPair, 1)).toEqual([
      'FtBin',
      'AllFeetRight',
      'MainRight',
      'WordFootRight',
      'Parse',
    ]);
    expect(gangPair.harmonyDifference).toBeCloseTo(17.3 + 11.5 + 5.1 + 2.6 + 1.3 - 29.3);
    expect(explainWinnerLoserPair(gangPair, constraints)).toBe(
      'NonFinal prefers [(L1) L], but the lighter FtBin, AllFeetRight, MainRight, WordFootRight and Parse together overcome it.',
    );
    expect(buildPair(MANUAL_GRAMMAR, '[L L]', '[(L1) L]').outweighedPreference).toBeUndefined();
  });

  it('name the deciding constraint under a ranking, and report a tie', () => {
    expect(explainWinnerLoserPair(buildPair(RANKED_GRAMMAR, '[L L]', '[(L1) L]'), constraints)).toMatch(
      /^FtBin, the highest/,
    );
    expect(
      explainWinnerLoserPair(buildPair({ model: 'hg', weights: constraints.map(() => 0) }, '[L L]'), constraints),
    ).toMatch(/ tie\.$/);
  });

  it('pair an incorrect winner with the observed form, and list no loser twice', () => {
    const pairs = buildWinnerLoserPairs(
      TROCHAIC_GRAMMAR,
      buildInputTableau(LANGUAGE_52, TROCHAIC_GRAMMAR, findInput('[L L]')),
    );
    expect(pairs.map(({ role, loser }) => [role, loser.parse])).toEqual([['observed', '[(L L1)]']]);
  });

  it("remap another grammar's winner only if it has a violation count for every constraint", () => {
    const candidate = { parse: 'x', form: 'x', violations: [1, 2, 3] };
    expect(remapViolations(candidate, ['A', 'B', 'C'], ['C', 'A']).violations).toEqual([3, 1]);
    expect(remapViolations(candidate, ['A', 'B', 'C'], ['A', 'D'])).toBeUndefined();
  });
});

describe('Run comparisons', () => {
  it('list first the inputs on which exactly one run is correct', () => {
    const comparisons = compareInputEvaluations(
      evaluateInputs(LANGUAGE_52, TROCHAIC_GRAMMAR),
      evaluateInputs(LANGUAGE_52, IAMBIC_GRAMMAR),
    );
    expect(comparisons.slice(0, 3).map(({ name, differenceKind }) => [name, differenceKind])).toEqual([
      ['[L L]', 'form'],
      ['[L H]', 'form'],
      ['[H L]', 'parse'],
    ]);
  });

  it('align constraints by name, and number strata from 1', () => {
    expect(
      alignByName(
        [
          ['A', 1],
          ['B', 2],
        ],
        [
          ['C', 3],
          ['A', 4],
        ],
      ).map(({ name, sides }) => [name, ...sides]),
    ).toEqual([
      ['A', 1, 4],
      ['B', 2, undefined],
      ['C', undefined, 3],
    ]);
    expect(getConstraintValues({ kind: 'ranking', strata: [[2], [0, 1]] })).toEqual({
      unit: 'stratum',
      values: [2, 2, 1],
    });
  });

  it('separate penultimate from antepenultimate stress at three syllables', () => {
    const [penultimate, antepenultimate] = ['code:2R', 'code:3R'].map(
      (code) => resolveBuiltInLanguages(code)[0].acceptor,
    );
    expect(findSeparatingWords(penultimate, antepenultimate, 1)).toEqual([[['L', 'L1', 'L']], [['L1', 'L', 'L']]]);
    expect(findSeparatingWords(penultimate, penultimate)).toEqual([[], []]);
  });
});
