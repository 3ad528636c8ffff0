import { describe, expect, it } from 'vitest';
import {
  buildLearnabilityCsvRows,
  createLearnabilityColumns,
  serializeLearnabilityRow,
  sortLearnabilityTable,
} from '../../../src-main/studies/learnability/format.ts';
import { computeAssociations, getFailureRate } from '../../../src-main/studies/learnability/model/associations.ts';
import { computeMedianLearningTime } from '../../../src-main/studies/learnability/model/learning-time.ts';
import { operations } from '../../support/operations.ts';
import { createTestContext } from '../../support/temporary-directory.ts';

const RANDOM_MAXENT = { name: 'maxent', settings: { init: 'random' } };

async function runStudy(request, context = createTestContext()) {
  const { id } = operations.startLearnabilityExperiment(context, { seed: 1, runs: 3, ...request });
  await context.executeExperiment(id);
  return { context, id, loadTable: () => operations.getLearnabilityTable(context, { id }) };
}

const getCellValue = (table, title) =>
  createLearnabilityColumns(table)
    .find((column) => column.title.startsWith(title))
    .getValue(table.rows[0]);

describe('the learnability table', () => {
  it('reports deleted runs as missing, until they are restored', async () => {
    const { context, id, loadTable } = await runStudy({
      languages: ['ts:6'],
      learners: [RANDOM_MAXENT, { name: 'forward' }],
    });
    const completeTable = loadTable();
    const [{ id: runId }] = operations.listRuns(context, { filter: { learner: 'maxent' } }).rows;
    for (const filter of [{ ids: [runId] }, { learner: 'forward' }, { learner: 'solver' }])
      operations.deleteRuns(context, { filter });
    const table = loadTable();
    expect(['maxent', 'forward', 'Grammar'].map((title) => getCellValue(table, title))).toEqual([
      '100% (2 of 3 runs)',
      'Missing',
      'Missing',
    ]);
    expect(serializeLearnabilityRow(table.columns, table.rows[0])).toMatchObject({
      'success: forward': null,
      missingRuns: 3,
    });
    operations.restoreRuns(context, { filter: { experiment: id } });
    expect(loadTable()).toEqual(completeTable);
  });

  it('gives no success rate to repeated runs without a result', async () => {
    const context = createTestContext();
    const forms = ['[L1 L]', '[L L L]'].map((form) => ({ form, frequency: 1 }));
    operations.saveForms(context, { name: 'stressless', forms });
    const table = (await runStudy({ languages: ['stressless'], learners: [RANDOM_MAXENT] }, context)).loadTable();
    expect(table.rows[0].cells).toEqual([null]);
    expect(getFailureRate({ ...table.rows[0], representable: true }, 0)).toBeUndefined();
  });

  it('sorts by the numbers in names, also in its CSV', async () => {
    const table = (await runStudy({ languages: ['ts:10,2,9'], learners: [{ name: 'maxent' }] })).loadTable();
    const listNames = (isDescending) =>
      buildLearnabilityCsvRows(sortLearnabilityTable(table, { title: 'Language', isDescending })).map(([name]) => name);
    expect(listNames(false)).toEqual(['language', 'ts:2', 'ts:9', 'ts:10']);
    expect(listNames(true)).toEqual(['language', 'ts:10', 'ts:9', 'ts:2']);
  });

  it("gives an on-line learner's median data to criterion", async () => {
    const learners = [{ name: 'noisy-hg', settings: { data: 20_000 } }];
    const { context, loadTable } = await runStudy({ languages: ['ts:6'], learners });
    const dataCounts = operations
      .listRuns(context, { filter: { learner: 'noisy-hg' } })
      .rows.map(({ id }) => operations.getRun(context, { id }).run.outcome.dataToCriterion ?? Infinity)
      .sort((a, b) => a - b);
    const { columns, rows } = loadTable();
    expect(serializeLearnabilityRow(columns, rows[0])[`dataToCriterion: ${columns[0].label}`]).toBe(dataCounts[1]);
  });

  it('ranks a run that never met the criterion last, in the median and in the correlations', () => {
    expect(
      [
        [null, 30, 4],
        [null, 4],
        [null, 4, null],
      ].map(computeMedianLearningTime),
    ).toEqual([30, 4, null]);
    const rows = [1, 2, 3, 4, 5, 6, 7, 8, 9, null].map((dataToCriterion, index) => ({
      suite: 'heinz',
      representable: true,
      attestedCount: 10 - index,
      cells: [{ runCount: 1, successCount: 1, dataToCriterion }],
    }));
    expect(computeAssociations({ columns: [{ label: 'noisy-hg', inputKind: 'tableaux' }], rows })).toMatchObject([
      { firstMeasure: 'learning time of noisy-hg', secondMeasure: 'being rare', rho: expect.closeTo(1) },
    ]);
  });
});
