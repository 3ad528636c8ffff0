import { describe, expect, it } from 'vitest';
import { createLanguageDocument } from '../../../src-main/archive/documents.ts';
import { findRuns } from '../../../src-main/archive/runs.ts';
import { executeExperiment } from '../../../src-main/execution/execute-experiment.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { expandLearnerGrids, factorLearners } from '../../../src-main/learners/setting-grid.ts';
import { computeWilsonInterval } from '../../../src-main/numerics/interval.ts';
import { buildTable } from '../../../src-main/presentation/blocks.ts';
import { buildExperimentBlocks } from '../../../src-main/presentation/format-experiment.ts';
import { createExperiment, experimentRequest, resolveExperimentRequest } from '../../../src-main/service/request.ts';
import { listSweepColumns, listSweepNotes } from '../../../src-main/studies/sweep/format.ts';
import { formatMethod } from '../../../src-main/studies/sweep/model/wording.ts';
import { operations } from '../../support/operations.ts';
import { createTestContext } from '../../support/temporary-directory.ts';

const createLearners = (name, grid) => expandLearnerGrids([{ name, grid }]);

/** Expects each linked count in the table of `sweep` to be the number of runs at its link. */
function expectLinksToMatchCounts(context, sweep) {
  const { head, body } = buildTable('', listSweepColumns(sweep), sweep.points);
  const countTitles = ['Runs', 'Successes', 'Winners right', 'Not reached', 'No result'];
  const cells = body.flatMap((row) => row.filter(({ link }, index) => link && countTitles.includes(head[0][index])));
  expect(cells.length).toBeGreaterThan(0);
  for (const { value, link } of cells) {
    const filter = Object.fromEntries(Object.entries(link).filter(([key]) => key !== 'screen'));
    expect(operations.listRuns(context, { filter, limit: 0 }).total).toBe(value);
  }
}

describe('a sweep', () => {
  it('estimates each point from its own runs, and counts those that never reached the criterion', async () => {
    const context = createTestContext();
    const { id } = await operations.runExperiment(context, {
      languages: ['ts:1', 'ts:52', 'heinz:11'],
      learners: [...createLearners('noisy-hg', { data: [400], rate: [1, 0.01, 0.1] }), { name: 'ngram' }],
      sweep: { shapes: ['2-3', '2-4'] },
      runs: 4,
      seed: 1,
    });
    const { settings, measures, sweep } = operations.getSweep(context, { id });
    expect(settings).toEqual(['rate', 'shapes']);
    expect(measures).toEqual(['success', 'data-to-criterion', 'mean-error']);
    expect(sweep.points.map(({ series, value }) => [series, value.number])).toEqual(
      ['2-3', '2-4'].flatMap((shapes) => [0.01, 0.1, 1].map((rate) => [`noisy-hg (data 400), shapes ${shapes}`, rate])),
    );
    expect(listSweepNotes(sweep)).toEqual([
      expect.stringContaining('A grammar on variable data has a fit'),
      expect.stringContaining('"rate" is not swept there: ngram (shapes 2-3) and ngram (shapes 2-4)'),
    ]);

    const timeSweep = operations.getSweep(context, { id, measure: 'data-to-criterion' }).sweep;
    const runs = findRuns(context.archive, {}).toArray();
    for (const [index, { value, otherValues, estimate, interval }] of sweep.points.entries()) {
      const outcomes = runs
        .filter(({ condition }) => condition.settings.rate === value.number)
        .filter(({ condition, outcome }) => condition.changes.shapes === otherValues.shapes && !outcome.distributionFit)
        .map(({ outcome }) => outcome);
      const successCount = outcomes.filter(({ success }) => success).length;
      expect(estimate).toBe(successCount / outcomes.length);
      expect(interval).toEqual(computeWilsonInterval(successCount, outcomes.length));
      const times = outcomes.flatMap(({ dataToCriterion }) => dataToCriterion ?? []).sort((a, b) => a - b);
      expect(timeSweep.points[index]).toMatchObject({
        unreachedCount: outcomes.length - times.length,
        estimate: times[(outcomes.length - 1) >> 1] ?? null,
      });
    }
    expect(new Set(timeSweep.points.map(({ estimate }) => estimate === null))).toEqual(new Set([true, false]));
    for (const measure of measures) {
      for (const byLanguage of [false, true])
        expectLinksToMatchCounts(context, operations.getSweep(context, { id, measure, byLanguage }).sweep);
    }
  });

  it('counts identical runs once in an interval, and a deleted run as missing', async () => {
    const context = createTestContext();
    const { id } = await operations.runExperiment(context, {
      languages: ['ts:1-3'],
      learners: [{ name: 'maxent' }, { name: 'ngram' }],
      shapes: '2-3',
      sweep: { constraints: ['ts', 'ts-revised'] },
      runs: 2,
    });
    const experiment = operations.getExperiment(context, { id });
    // The constraint set does not apply to ngram, whose runs are not repeated.
    expect(experiment.planned).toBe(3 * 3 * 2);
    const paragraphs = buildExperimentBlocks(experiment, experiment.conditionSummaries).filter(({ body }) => !body);
    expect(paragraphs.filter((text) => text.includes('of 6 runs succeeded'))).toHaveLength(3);

    const [point] = operations.getSweep(context, { id }).sweep.points;
    expect(point.interval).toEqual(computeWilsonInterval(point.successCount / 2, 3));
    expectLinksToMatchCounts(context, operations.getSweep(context, { id, measure: 'winners' }).sweep);
    operations.deleteRuns(context, { filter: { language: 'ts:1', constraintSet: 'ts' } });
    const { points } = operations.getSweep(context, { id, measure: 'loss' }).sweep;
    const losses = operations.listRuns(context, { filter: { constraintSet: 'ts' } }).rows.map(({ loss }) => loss);
    expect(points).toMatchObject([
      { runCount: 4, missingCount: 2, estimate: expect.closeTo(losses.reduce((a, b) => a + b) / 4, 12) },
      { runCount: 6, missingCount: 0 },
    ]);
  });

  it('resumes to the points of an uninterrupted sweep', async () => {
    const context = createTestContext();
    const request = experimentRequest.parse({
      languages: ['ts:1-2'],
      learners: createLearners('maxent', { sigma: [1, 10] }),
      shapes: '2-3',
      sweep: { tokens: [5, 20] },
      runs: 3,
      seed: 1,
    });
    const listEstimates = (id) =>
      operations
        .getSweep(context, { id, measure: 'loss' })
        .sweep.points.map(({ series, value, estimate, missingCount }) => ({ series, value, estimate, missingCount }));
    const expectedEstimates = listEstimates((await operations.runExperiment(context, request)).id);

    const id = createExperiment(context, resolveExperimentRequest(context, request));
    await executeExperiment(context.archive, context.experimentPool, {
      experimentId: id,
      shard: { index: 1, of: 3 },
      signal: new AbortController().signal,
    });
    expect(listEstimates(id).map(({ missingCount }) => missingCount)).toEqual([4, 4, 4, 4]);
    await context.executeExperiment(id);
    expect(listEstimates(id)).toEqual(expectedEstimates);
  });

  it('counts a language with two names once', async () => {
    const context = createTestContext();
    const listLanguages = (suite) =>
      resolveBuiltInLanguages(suite).map((language) => [createLanguageDocument(language).hash, language.name]);
    const [[hash, name]] = listLanguages('st2:all');
    const languages = [name, new Map(listLanguages('heinz:all')).get(hash), 'ts:1'];
    const request = { languages, shapes: '2-3', sweep: { tokens: [5, 20] }, runs: 4, seed: 1 };
    const { sweep } = operations.getSweep(context, await operations.runExperiment(context, request));
    for (const { runCount, successCount, interval } of sweep.points)
      expect([runCount, interval]).toEqual([8, computeWilsonInterval(successCount, 8)]);
    expect(formatMethod(sweep)).toContain('pooled over 2 languages. A language with several names counts once');
    expectLinksToMatchCounts(context, sweep);
  });

  it('states on which words its runs are measured', async () => {
    const context = createTestContext();
    const describeSweep = async (request, measure) => {
      const { id } = await operations.runExperiment(context, { languages: ['heinz:1'], ...request });
      return formatMethod(operations.getSweep(context, { id, measure }).sweep);
    };
    const automatonRequest = { learners: [{ name: 'ngram' }], sweep: { shapes: ['2', '2-3'] } };
    expect(await describeSweep(automatonRequest)).toContain('only that the acceptor is consistent');
    expect(await describeSweep({ ...automatonRequest, tokens: 10 })).toBe('95% Wilson intervals.');
    expect(await describeSweep({ sweep: { shapes: ['2', '2-3'] } })).toContain('only on the shapes that it was given');
    expect(await describeSweep({ shapes: '2', sweep: { verifySyllables: [2, 3] } }, 'winners')).toContain(
      'only the training words',
    );
  });

  it('has its plots in the exported report, unless that leaves out runs', async () => {
    const context = createTestContext();
    const request = { languages: ['ts:1-2'], shapes: '2-3', sweep: { tokens: [5, 20] }, seed: 1 };
    const { id } = await operations.runExperiment(context, request);
    const exportReport = async (filter) =>
      String(Buffer.from(await operations.exportFile(context, { format: 'report', targets: [id], filter }), 'base64'));
    const report = await exportReport({});
    expect(Array.from(report.matchAll(/<svg [^>]*aria-label="([^"]*)"/g), ([, title]) => title)).toEqual([
      'Success rate by tokens',
      'Runs with every winner right by tokens',
      'Mean loss by tokens',
    ]);
    expect(report).toContain('95% from');
    expect(await exportReport({ language: 'ts:1' })).not.toContain('<svg');
  });

  it.each([
    [{ sweep: { tokens: [10, 0] } }, 'Expected at least 1, but tokens is "0".'],
    [{ sweep: { constraints: ['ts', 'TS'] } }, 'Two of the swept constraint sets are the same.'],
    [{ sweep: { constraints: ['ts', 'world'] }, learners: [{ name: 'ngram' }] }, 'requires a constraint learner'],
    [{ sweep: { tokens: Array.from({ length: 1001 }, (_, index) => index + 1) } }, 'at most 1,000 combinations'],
    [
      { sweep: { tokens: Array.from({ length: 500 }, (_, index) => index + 1) }, languages: ['ts:all'] },
      'at most 50,000 conditions',
    ],
  ])('rejects an invalid request (%#)', (request, message) => {
    expect(() => operations.startExperiment(createTestContext(), { languages: ['ts:1'], ...request })).toThrow(message);
  });
});

describe('factorLearners', () => {
  it('recovers a grid, whatever the order of its keys', () => {
    const learners = createLearners('maxent', { sigma: [10, 1, 10], init: [1, 'random'] });
    expect(learners).toHaveLength(4);
    expect(factorLearners(learners)).toEqual([{ name: 'maxent', grid: { init: [1, 'random'], sigma: [10, 1] } }]);
  });

  it.each([
    [
      [
        { init: 2, sigma: 1 },
        { init: 5, sigma: 2 },
      ],
    ],
    [[{}, { sigma: 2 }]],
    [[{}, { negativeWeights: true }]],
    [
      [
        { init: 2, l1: 1 },
        { init: 5, l1: 1 },
        { init: 2, l1: 2 },
        { init: 5, l1: 2 },
      ],
    ],
  ])('leaves %j separate, since no repeated flags give them in that order', (settingsList) => {
    const learners = settingsList.map((settings) => ({ name: 'maxent', settings }));
    expect(factorLearners(learners)).toHaveLength(learners.length);
    expect(expandLearnerGrids(factorLearners(learners))).toEqual(learners);
  });
});

it('waits for the end of an experiment, and not for the timeout', async () => {
  const context = createTestContext();
  const { id } = operations.startExperiment(context, { languages: ['ts:1'], shapes: '2' });
  expect(await operations.waitForExperiment(context, { id, timeoutMs: 0 })).toMatchObject({ status: 'running' });
  expect(await operations.waitForExperiment(context, { id, timeoutMs: 60_000 })).toMatchObject({
    status: 'done',
    saved: 1,
  });
});
