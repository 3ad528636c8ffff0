import { describe, expect, it } from 'vitest';
import { toBlockCell } from '../../src-main/presentation/blocks.ts';
import { buildExportDocument } from '../../src-main/presentation/export/build-document.ts';
import {
  SPECIAL_CHARACTER_NAMES,
  specialCharacterLanguage,
  getBuiltInTestLanguage,
  createExportLayout,
  createRankingOutcome,
  createExportTarget,
  createWeightsOutcome,
  exportToText,
} from './export-targets.ts';

const buildTables = (targets, layout) =>
  buildExportDocument(targets, createExportLayout(layout)).blocks.filter(({ body }) => body);
const getCellTexts = (rows) => rows.map((row) => row.map((cell) => toBlockCell(cell).text));
const firstInputLayout = { inputs: ['t͡ʃʰə̃ŋ'] };

describe('a tableau for a paper', () => {
  it('under a ranking has a winner, fatal marks, shading and dashed lines within a stratum', () => {
    const [table] = buildTables(
      [createExportTarget(specialCharacterLanguage, createRankingOutcome([[0], [1], [2, 3, 4]]))],
      firstInputLayout,
    );
    expect(getCellTexts(table.body)).toEqual([
      ['a. ☞', '[ˈt͡ʃʰə̃ː]', '✓', '', '*', '', '*', ''],
      ['b.', '=A1<script>', '', '', '**!*', '', '', '*'],
      ['c.', '*ðɪs', '', '*!*', '', '*', '', ''],
    ]);
    expect(table.body.map((row) => row.filter(({ isShaded }) => isShaded).length)).toEqual([0, 3, 4]);
    expect(table.columns.slice(3).map(({ rule }) => rule)).toEqual(['double', 'solid', 'solid', 'dashed', 'dashed']);
  });

  it('under MaxEnt has the highest-weighted constraint first, with harmonies and probabilities', () => {
    const [table] = buildTables(
      [createExportTarget(specialCharacterLanguage, createWeightsOutcome([1, 0.5, 0, 0.5, 1.5]))],
      firstInputLayout,
    );
    expect(getCellTexts(table.head)[1].slice(3, 8)).toEqual(['1.50', '1', '0.50', '0.50', '0']);
    // e⁻¹ : e⁻² : e⁻³ is 0.67 : 0.24 : 0.09.
    expect(getCellTexts(table.body).map((row) => row.slice(-2))).toEqual([
      ['−1.00', '0.67'],
      ['−2.00', '0.24'],
      ['−3.00', '0.09'],
    ]);
  });

  it('reports omissions in its caption, and includes every constraint with allConstraints', () => {
    const runTargets = [
      createExportTarget(
        getBuiltInTestLanguage('ts:52'),
        createWeightsOutcome(Array.from({ length: 12 }, (_, index) => index)),
      ),
    ];
    const [reducedTable] = buildTables(runTargets, { inputs: ['LL'], candidates: 1 });
    expect(reducedTable.caption).toMatch(/^\[L L\]: \d of 6 candidates, without \d constraints/);
    expect(buildTables(runTargets, { inputs: ['LL'], allConstraints: true })[0].columns).toHaveLength(3 + 12 + 2);
    expect(() => buildTables(runTargets, { inputs: ['[L X L]'] })).toThrow('There is no input "[L X L]". Did you mean');
  });

  it('of a language lists its forms, or the candidates of the requested inputs', () => {
    expect(buildTables([createExportTarget(getBuiltInTestLanguage('ts:52'))])[0].body).toHaveLength(62);
    expect(
      buildTables([createExportTarget(getBuiltInTestLanguage('ts:52'))], { inputs: ['LHL'] })[0].body,
    ).toHaveLength(24);
    expect(getCellTexts(buildTables([createExportTarget(specialCharacterLanguage)])[0].body)[1]).toEqual([
      '*ðɪs',
      '0',
      '2',
      '',
      '1',
      '',
      '',
    ]);
  });
});

describe('a comparison for a paper', () => {
  it('aligns two grammars, and lists the winner–loser pairs of each', () => {
    const targets = [createRankingOutcome([[0], [1], [2, 3, 4]]), createWeightsOutcome([0, 5, 1, 0, 0])].map(
      (outcome) => createExportTarget(specialCharacterLanguage, outcome),
    );
    const [valuesTable, winnersTable, , winnerLoserTable] = buildTables(targets);
    expect(getCellTexts(valuesTable.body).slice(0, 2)).toEqual([
      ['*Coda', '1', '0.00'],
      ['Max_IO', '2', '5.00'],
    ]);
    expect(getCellTexts(winnersTable.body)[0].slice(2)).toEqual(['✓ [ˈt͡ʃʰə̃ː]', '✗ *ðɪs']);
    expect(winnerLoserTable.body[0].slice(0, 5)).toEqual(['[ˈt͡ʃʰə̃ː] ∼ *ðɪs', 'W', 'L', 'W', 'L']);
  });

  it('of two automata lists the shortest words that distinguish them', () => {
    const [initialStressTarget, finalStressTarget] = ['code:1L', 'code:1R'].map((name) =>
      createExportTarget(getBuiltInTestLanguage(name)),
    );
    expect(buildTables([initialStressTarget, finalStressTarget])[0].body[0]).toEqual(['[L1 L]', '[L L1]']);
    expect(() => buildTables([initialStressTarget, createExportTarget(specialCharacterLanguage)])).toThrow(
      'two runs with grammars, or two automata',
    );
  });
});

describe('HTML', () => {
  it('escapes every name, and uses only inline styles', async () => {
    const html = await exportToText('html', [
      createExportTarget(specialCharacterLanguage, createWeightsOutcome([5, 4, 3, 2, 1])),
    ]);
    expect(new Set(html.match(/(?<=<)\w+/g))).toEqual(
      new Set(['html', 'head', 'meta', 'title', 'body', 'p', 'table', 'thead', 'tbody', 'tr', 'th', 'td']),
    );
    for (const name of SPECIAL_CHARACTER_NAMES) {
      expect(html).toContain(`>${name.replace('&', '&amp;').replace('<', '&lt;').replace('>', '&gt;')}<`);
    }
    expect(html).toMatch(/mso-number-format[^>]*>=1\+1</);
  });
});
