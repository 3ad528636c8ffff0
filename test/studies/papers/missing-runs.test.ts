import { expect, it } from 'vitest';
import { loadConditions } from '../../../src-main/archive/conditions.ts';
import { storeResults } from '../../../src-main/archive/results.ts';
import { createErrorOutcome, createRunResult } from '../../../src-main/execution/result.ts';
import { deleteRuns } from '../../../src-main/service/operations/runs.ts';
import { findOrCreatePaperExperiment } from '../../../src-main/studies/papers/experiment.ts';
import { buildPaperTableBlocks } from '../../../src-main/studies/papers/format.ts';
import { getPaperTables } from '../../../src-main/studies/papers/operations.ts';
import { createTestContext } from '../../support/temporary-directory.ts';

it('counts crashed, deleted and unexecuted runs as missing, never as failures to replicate', async () => {
  const context = createTestContext();
  const request = { paper: 'heinz', quick: false, fresh: false, seed: 1 };
  const experiment = findOrCreatePaperExperiment(context, request);
  const getTables = () => getPaperTables(context, { paper: 'heinz', experiment });
  const crashedCondition = loadConditions(context.archive, experiment).find(
    ({ language, learner }) => language === 'heinz:1' && learner === 'backward',
  );
  storeResults(context.archive, crashedCondition, [createRunResult(0, createErrorOutcome('The run crashed.'))]);
  expect(getTables().tables[0].body[1][2].text).toBe('…');

  await context.executeExperiment(experiment);
  deleteRuns(context, { filter: { experiment, learner: 'backward', language: ['heinz:2', 'heinz:3'] } });
  const { tables, noResultCount } = getTables();
  expect(noResultCount).toBe(1);
  expect(
    buildPaperTableBlocks(tables[0])[0]
      .body.slice(0, 2)
      .map((row) => row.map(({ text }) => text)),
  ).toEqual([
    ['Patterns, forward', '85 of 109', '84 of 109*'],
    ['Patterns, backward', '95 of 109', '92 of 106 (3 missing)'],
  ]);
  const patternRow = tables.flatMap(({ body }) => body).find(([, name]) => name.text === 'Afrikaans');
  expect(patternRow[5]).toEqual({ text: '…' });

  // Resuming executes neither trashed nor crashed runs, so the next request starts a new experiment.
  expect(findOrCreatePaperExperiment(context, request)).not.toBe(experiment);
});
