import { describe, expect, it } from 'vitest';
import { readLanguage } from '../../src-main/formats/read.ts';
import { areAcceptorsEquivalent } from '../../src-main/automata/equivalence.ts';
import { mergeArchive } from '../../src-main/service/merge.ts';
import { runExperiment } from '../../src-main/service/operations/experiments.ts';
import { annotateRuns, getRun, listRuns } from '../../src-main/service/operations/runs.ts';
import { specialCharacterLanguage, getBuiltInTestLanguage } from '../presentation/export-targets.ts';
import { operations } from '../support/operations.ts';
import { createTemporaryDirectory, createTestContext } from '../support/temporary-directory.ts';

const exportBytes = async (context, format, targets, requestOptions) =>
  Buffer.from(await operations.exportFile(context, { format, targets, ...requestOptions }), 'base64');
const exportText = async (...request) => String(await exportBytes(...request));
const exportSourceFile = async (context, format, target, requestOptions) => ({
  name: format,
  bytes: await exportBytes(context, format, [target], requestOptions),
});

async function createContextWithRuns() {
  const context = createTestContext();
  const { id } = await runExperiment(context, { languages: ['ts:1', 'ts:52'], runs: 2, seed: 1, title: '<script>&' });
  return { context, experiment: id, ids: listRuns(context, {}).rows.map((row) => row.id) };
}

describe('exporting a language', () => {
  it('round-trips tableaux and automata', async () => {
    const context = createTestContext();
    context.loadedFiles.languages.set('awkward', specialCharacterLanguage);
    const dataFile = await exportSourceFile(context, 'praat-distribution', 'awkward');
    for (const [format, options] of [['csv'], ['otsoft'], ['praat', { dataFile }]]) {
      const { language } = await readLanguage(await exportSourceFile(context, format, 'awkward'), options);
      expect(language.tableaux).toEqual(specialCharacterLanguage.tableaux);
    }
    for (const format of ['att', 'heinz']) {
      const { language } = await readLanguage(await exportSourceFile(context, format, 'heinz:91'));
      expect(areAcceptorsEquivalent(language.acceptor, getBuiltInTestLanguage('heinz:91').acceptor)).toBe(true);
    }
    const { language } = await readLanguage(
      await exportSourceFile(context, 'csv', 'ts:52', { shapes: 'LL,LHL', without: ['WSP'] }),
    );
    expect([language.tableaux.tableaux.length, language.tableaux.constraints.length]).toEqual([2, 11]);
  });
});

describe('exporting runs', () => {
  it('exports the runs of all targets that match the filter, without duplicates', async () => {
    const { context, experiment, ids } = await createContextWithRuns();
    const exportRunIds = async (targets, filter) =>
      JSON.parse(await exportText(context, 'results-json', targets, { filter })).map(({ id }) => id);
    expect(await exportRunIds([])).toEqual(ids);
    expect(await exportRunIds([experiment], { success: false })).toEqual(ids.slice(2));
    expect(await exportRunIds([ids[3].slice(0, 8), 'ts:1-3', ids[0]])).toEqual([ids[0], ids[1], ids[3]]);
    expect(await exportRunIds(['ts:all'], { language: 'ts:52' })).toEqual(ids.slice(2));
  });

  it('points from strata to the entailed rankings', async () => {
    const context = createTestContext();
    await runExperiment(context, {
      languages: ['ts:1'],
      shapes: '2-2',
      learners: [{ name: 'solver', settings: { model: 'ot' } }],
    });
    const [{ id }] = listRuns(context, {}).rows;
    for (const format of ['latex', 'html', 'report'])
      expect(await exportText(context, format, [id])).toContain(`ictus rank run:${id.slice(0, 10)}`);
  });

  it('creates a mergeable archive that contains only the matching runs', async () => {
    const { context, ids } = await createContextWithRuns();
    annotateRuns(context, { filter: { ids: [ids[2]] }, note: 'Stuck', starred: true });
    const path = createTemporaryDirectory()(
      'chosen.sqlite',
      await exportBytes(context, 'archive', [], { filter: { starred: true } }),
    );
    const targetContext = createTestContext();
    expect(await mergeArchive(targetContext, path)).toEqual({ added: 1, known: 0, addedTypologyCount: 0 });
    const [sourceDetails, targetDetails] = [context, targetContext].map((appContext) =>
      getRun(appContext, { id: ids[2] }),
    );
    expect(targetDetails).toMatchObject({
      trajectory: sourceDetails.trajectory,
      run: { outcome: sourceDetails.run.outcome, note: 'Stuck' },
    });
  });

  it('writes an experiment report as one self-contained HTML page', async () => {
    const { context, experiment, ids } = await createContextWithRuns();
    const html = await exportText(context, 'report', [experiment]);
    expect(html).not.toMatch(/<(script|link|img)|src=|url\(|href="[^#]/);
    const text = html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
    for (const expectedText of [
      '&lt;script&gt;&amp;',
      'ictus learn ts:1 ts:52',
      'maxent 2 of 4 50.0% 1 0 1',
      'Wrong on 2 of 62 inputs',
      ids[2],
    ]) {
      expect(text).toContain(expectedText);
    }
    expect(await exportText(context, 'report', [experiment], { filter: { success: true } })).toContain(
      'only 2 of its 4 runs',
    );
  });

  it('rejects requests that are invalid for the format, and reports the cause', async () => {
    const { context, experiment, ids } = await createContextWithRuns();
    await runExperiment(context, { languages: ['ts:2'] });
    for (const [format, targets, requestOptions, message] of [
      ['csv', [experiment], {}, 'is an experiment'],
      ['csv', ids.slice(0, 2), {}, 'for one language or run'],
      ['csv', [ids[0]], { shapes: '2-3' }, 'keeps its own'],
      ['csv', ['ts:1'], { filter: { starred: true } }, 'Run filters do not apply'],
      ['csv', ['ts:1'], { inputs: ['LL'] }, 'only to latex and html'],
      ['otsoft', ['ts:1'], {}, 'no hidden structure'],
      ['tikz', ['ts:8'], {}, 'No small acceptor fits'],
      ['att', ['unattested:middle'], {}, 'unattested:middle has no automaton'],
      ['latex', ['0'.repeat(12)], {}, 'no language, run or experiment'],
      ['report', [], {}, 'one experiment'],
      ['archive', ['ts:9'], {}, 'No runs match'],
    ]) {
      await expect(exportBytes(context, format, targets, requestOptions)).rejects.toThrow(message);
    }
  });
});
