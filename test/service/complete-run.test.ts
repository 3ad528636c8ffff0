import { describe, expect, it } from 'vitest';
import { loadOutcomeStatistics } from '../../src-main/archive/outcome-statistics.ts';
import { findRuns } from '../../src-main/archive/runs.ts';
import { buildExperimentBlocks } from '../../src-main/presentation/format-experiment.ts';
import { summarizeAcceptor } from '../../src-main/presentation/format-run.ts';
import { completeRun, listLabeledRuns } from '../../src-main/service/complete-run.ts';
import { serializeRun } from '../../src-main/service/run-record.ts';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';

async function runExperiment(request) {
  const context = createTestContext();
  const { id } = await operations.runExperiment(context, { seed: 1, ...request });
  const { archive } = context;
  const experiment = operations.getExperiment(context, { id });
  return {
    archive,
    blocks: buildExperimentBlocks(experiment, experiment.conditionSummaries, loadOutcomeStatistics(archive, id)),
    listRuns: () => Array.from(findRuns(archive, {}), (run) => completeRun(archive, run)),
    listLabels: () => listLabeledRuns(archive, {}).map(({ label }) => label),
    /** Reduces the stored outcomes to the fields of release 0.1.0. */
    removeNewFields: () =>
      archive.executeStatement(
        `UPDATE results SET outcome = json_remove(outcome, '$.wrongWordCount', '$.listedShapeCount', '$.distributionFit')`,
      ),
  };
}

describe('the results of new and archived runs', () => {
  it('have infinitely many wrong words, not the number of stored examples', async () => {
    const { listLabels, listRuns, removeNewFields } = await runExperiment({
      languages: ['heinz:8'],
      learners: [{ name: 'forward' }],
    });
    const checkCounts = () => {
      expect(listLabels()).toMatchObject([
        { text: 'Failed', wrongText: '∞', wrongDescription: 'infinitely many words wrong' },
      ]);
      expect(serializeRun(listRuns()[0])).toMatchObject({
        criterion: 'language',
        wrongCount: null,
        infinitelyManyWrong: true,
      });
    };
    checkCounts();
    removeNewFields();
    checkCounts();
  });

  it('are only consistent with a list', async () => {
    const { blocks, listLabels, listRuns, removeNewFields } = await runExperiment({
      languages: ['code:12/2R'],
      shapes: '2-3',
      learners: [{ name: 'forward-backward' }],
    });
    expect(blocks[1]).toContain('consistent with the listed shapes');
    removeNewFields();
    expect(listLabels()).toMatchObject([{ text: 'Consistent' }]);
    expect(summarizeAcceptor(listRuns()[0].outcome)).toContain('is consistent with the 12 listed shapes.');
  });

  it('are a fit, not a failure, on variable data', async () => {
    const { blocks, listLabels, listRuns, removeNewFields } = await runExperiment({
      languages: ['heinz:11'],
      shapes: '2-4',
      learners: [{ name: 'online-maxent', settings: { data: 500 } }],
    });
    const record = serializeRun(listRuns()[0]);
    expect(record).toMatchObject({ criterion: 'distribution', sampleCount: null });
    expect(blocks).toHaveLength(2);
    expect(blocks[1].body[0].slice(1, 4).map(({ value }) => value)).toEqual(
      [record.logLikelihood, record.rSquared, record.meanAbsoluteError].map((value) => expect.closeTo(value, 10)),
    );
    expect(listLabels()[0].text).toBe(`Mean error ${record.meanAbsoluteError.toFixed(2)}`);
    removeNewFields();
    expect(listLabels()).toMatchObject([{ kind: 'fit', text: 'Variable data', success: null }]);
  });

  it('give the median data to criterion', async () => {
    const { blocks, listRuns } = await runExperiment({
      languages: ['ts:1'],
      shapes: '2-3',
      runs: 3,
      learners: [{ name: 'noisy-hg', settings: { data: 5000 } }],
    });
    const times = listRuns()
      .map((run) => serializeRun(run).dataToCriterion)
      .sort((a, b) => a - b);
    expect(blocks[1]).toContain(
      `Median data to criterion: ${times[1].toLocaleString('en')}, in the 3 runs that reached it.`,
    );
  });
});
