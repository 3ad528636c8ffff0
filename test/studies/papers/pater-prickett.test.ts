import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { countRuns, findRuns } from '../../../src-main/archive/runs.ts';
import { PATER_PRICKETT_PAPER } from '../../../src-main/studies/papers/model/pater-prickett/pater-prickett.ts';
import {
  PUBLISHED_ANALYSES,
  UNIT_WEIGHT_FAILURES,
} from '../../../src-main/studies/papers/model/pater-prickett/published.ts';
import { buildExperimentPlan } from '../../../src-main/execution/plan.ts';
import { listPapers, getPaperTables } from '../../../src-main/studies/papers/operations.ts';
import { deleteRuns, restoreRuns } from '../../../src-main/service/operations/runs.ts';
import { createExperiment } from '../../../src-main/service/request.ts';
import { AppContext } from '../../../src-main/service/app-context.ts';
import { createTestContext } from '../../support/temporary-directory.ts';
import { REDUCED_DESIGN } from './reduced-design.ts';

const findTable = (tables, title) => tables.find((table) => table.title.startsWith(title));
const getCellTexts = ({ body }) => body.map((row) => row.map(({ text }) => text));
const findRow = ({ body }, label) => body.find(([firstCell]) => firstCell.text === label);

describe("the plan for Pater & Prickett's tables", () => {
  const listPlannedRows = (part) =>
    PATER_PRICKETT_PAPER.buildParts(false)
      .filter(({ name }) => name === part)
      .map(({ learners: [{ name, settings }], languages, runs }) => [name, settings ?? {}, languages.length, runs]);

  it("runs the paper's on-line learners ten times on every language with the inferred settings", () => {
    expect(listPlannedRows('on-line')).toEqual([
      ['online-maxent', { rate: 1 }, 124, 10],
      ['noisy-maxent', {}, 124, 10],
      ['stochastic-ot', { stopAtFirstSuccess: true }, 124, 10],
      ['noisy-hg', { negativeWeights: true }, 124, 10],
    ]);
    expect(listPlannedRows('on-line, defaults')).toEqual(
      ['online-maxent', 'stochastic-ot', 'noisy-hg'].map((learner) => [learner, {}, 124, 1]),
    );
  });

  it('has only valid settings', () => {
    const { conditions } = buildExperimentPlan({
      title: '',
      parts: PATER_PRICKETT_PAPER.buildParts(false),
      request: {},
    });
    expect(conditions.find(({ learner }) => learner === 'edl').settings.iterations).toBe(1000);
  });

  it('labels the inferred settings, and follows each with a row of defaults', () => {
    const { tables } = getPaperTables(createTestContext(), { paper: 'pater-prickett' });
    const labels = tables.slice(0, 2).flatMap((table) => getCellTexts(table).map(([label]) => label));
    expect(
      labels.flatMap((label, index) => (label.endsWith('(inferred)') ? [[label, labels[index + 1]]] : [])),
    ).toEqual([
      ['On-line MaxEnt, rate 1 (inferred)', 'On-line MaxEnt, defaults'],
      ['Stochastic OT, stop at first success (inferred)', 'Stochastic OT, defaults'],
      ['Noisy HG, negative weights (inferred)', 'Noisy HG, defaults'],
      ['Noisy HG, EIP, negative weights, rate 0.5 (inferred)', 'Noisy HG, EIP, defaults'],
    ]);
  });

  it('shows only published values when there are no runs', () => {
    const { tables } = getPaperTables(createTestContext(), { paper: 'pater-prickett' });
    expect(getCellTexts(tables[0]).map((row) => row.slice(1, 3).join(' '))).toEqual([
      '93% …',
      '91% …',
      '83% …',
      '83% …',
      '90% …',
      '60% …',
      '60% …',
      '89% …',
      '89% …',
    ]);
    expect(tables.flatMap(({ body }) => body.flat()).filter(({ runs, differs }) => runs || differs)).toEqual([]);
    for (const { body, columns } of tables) for (const row of body) expect(row).toHaveLength(columns.length);
  });
});

describe('a reproduction of Pater & Prickett', () => {
  const temporaryDirectory = mkdtempSync(join(tmpdir(), 'ictus-paper-'));
  const context = new AppContext(join(temporaryDirectory, 'archive.sqlite'), 1);
  let experiment, tables;
  beforeAll(async () => {
    experiment = createExperiment(context, REDUCED_DESIGN);
    await context.executeExperiment(experiment);
    ({ tables } = getPaperTables(context, { paper: 'pater-prickett', experiment }));
  });
  afterAll(async () => {
    await context.close();
    rmSync(temporaryDirectory, { recursive: true });
  });

  it('agrees with table (6) for batch MaxEnt', () => {
    const [unitWeightRow, randomStartRow] = findTable(tables, 'Table (6)').body;
    expect(unitWeightRow[2]).toMatchObject({ text: '93%', differs: false });
    expect(randomStartRow[2].differs).toBe(false);
    expect(randomStartRow[3].estimate.low).toBeLessThan(randomStartRow[3].estimate.measured);
  });

  it('lists as hard the languages that fail from weights of 1 or from every random start', () => {
    const rows = getCellTexts(findTable(tables, 'The hard languages'));
    const { '✗ failed': failedRows, '✓ learned': learnedRows = [] } = Object.groupBy(rows, (row) => row[2]);
    expect(failedRows.map(([name]) => name)).toEqual(UNIT_WEIGHT_FAILURES.map((number) => `ts:${number}`));
    const runs = [...findRuns(context.archive, { filter: { part: 'random starts' } })];
    const unlearnedLanguages = [...Map.groupBy(runs, ({ condition }) => condition.language)].filter(
      ([, languageRuns]) => languageRuns.every(({ success }) => !success),
    );
    expect(learnedRows.map(([name]) => name)).toEqual(
      unlearnedLanguages
        .map(([name]) => name)
        .filter((name) => !failedRows.some(([failedName]) => failedName === name)),
    );
  });

  it('reproduces the parses and error counts of analyses (7) to (11), and the weights of (9)', () => {
    const rows = getCellTexts(findTable(tables, 'Analyses'));
    expect(rows).toHaveLength(2 * PUBLISHED_ANALYSES.length);
    PUBLISHED_ANALYSES.forEach((_, analysisIndex) =>
      expect(rows[2 * analysisIndex + 1].slice(4)).toEqual(rows[2 * analysisIndex].slice(4)),
    );
    for (const row of getCellTexts(findTable(tables, 'The weights'))) expect(row[4]).toBe(row[3]);
  });

  it('learns 29 of the 31 StressTyp2 patterns that have a grammar', () => {
    const [learnedCell, representableCell] = findTable(tables, 'StressTyp2').body.map((row) => row[2]);
    expect([learnedCell.text, learnedCell.differs, representableCell.text]).toEqual([
      '48% (29 of 61)',
      true,
      '51% (31 of 61)',
    ]);
  });

  it('learns Latin under ts-revised, and not under ts', () => {
    expect(getCellTexts(findTable(tables, 'StressTyp2')).slice(2)).toEqual([
      ['Latin', '✗ failed', '✗ failed'],
      ['Latin, under ts-revised', '✓ learned', '✓ learned'],
    ]);
  });

  it('leaves deleted runs out of a rate, and compares only the rates that lack none', () => {
    const filter = { experiment, part: 'weights of 1', language: ['ts:1', 'ts:2', 'ts:3'] };
    deleteRuns(context, { filter });
    const [unitWeightRow, randomStartRow] = getPaperTables(context, { paper: 'pater-prickett', experiment }).tables[0]
      .body;
    restoreRuns(context, { filter });
    expect(unitWeightRow[2]).toMatchObject({ missingRunCount: 3, differs: undefined });
    expect(unitWeightRow[3].estimate.measured).toBe(112 / 121);
    expect(randomStartRow[2]).toMatchObject({ missingRunCount: 0, differs: false });
  });

  it('gives each rate a filter that selects exactly the runs that it counts', () => {
    const countMatchingRuns = (filter) => countRuns(context.archive, { ...filter, experiment });
    const rateCells = tables.flatMap(({ body }) =>
      body.flatMap((row) =>
        row.flatMap(({ estimate }, columnIndex) => (estimate ? [{ ...row[columnIndex - 1], estimate }] : [])),
      ),
    );
    expect(rateCells.length).toBeGreaterThan(20);
    for (const { runs, estimate } of rateCells)
      expect(countMatchingRuns({ ...runs, success: true }) / countMatchingRuns(runs)).toBe(estimate.measured);
    const pooledRow = findRow(findTable(tables, 'Table (12)'), 'All 7');
    expect([countMatchingRuns(pooledRow[2].runs), countMatchingRuns(pooledRow[5].runs)]).toEqual([7 * 11, 7 * 4]);
  });

  it('marks a rate that differs from the published one, except in quick mode', () => {
    const runs = [...findRuns(context.archive, {})];
    const isMarkedDifferent = (isQuick) =>
      findRow(
        PATER_PRICKETT_PAPER.buildTables({ designVersion: 2, isQuick, conditions: [], runs })[0],
        'Noisy HG, defaults',
      )[2].differs;
    expect([isMarkedDifferent(false), isMarkedDifferent(true)]).toEqual([true, false]);
  });

  it('is listed under its paper, and rejected for a different paper', () => {
    expect(listPapers(context, {}).map(({ experiments }) => experiments.map(({ id }) => id))).toEqual([
      [experiment],
      [],
    ]);
    expect(() => getPaperTables(context, { paper: 'heinz', experiment })).toThrow(/not a reproduction of heinz/);
  });
});
