import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { mergeArchive } from '../../src-main/service/merge.ts';
import { createTestContext } from '../support/temporary-directory.ts';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('exporting from the window', (ictus) => {
  let page, experimentId, runIds;

  beforeAll(async () => {
    experimentId = (await ictus.callOperation('runExperiment', { languages: ['ts:1', 'ts:52'], seed: 1 })).id;
    runIds = (await ictus.callOperation('listRuns')).rows.map(({ id }) => id);
  });

  async function openExportMenuItem(name) {
    await page.getByRole('button', { name: 'Export' }).click();
    return page.getByRole('menuitem', { name, exact: true });
  }

  it('saves a language’s automaton, and reports an error for a format that cannot represent its tableaux', async () => {
    page = await ictus.openScreen('#/languages/heinz%3A91');
    const item = await openExportMenuItem('TikZ');
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    const { name, text } = await ictus.downloadFile(item);
    expect(name).toBe('heinz-91-automaton.tex');
    expect(text).toContain('\\begin{tikzpicture}');
    await (await openExportMenuItem('OTSoft')).click();
    await page.getByText('has no hidden structure').waitFor();
  });

  it('copies the tableau on the screen as LaTeX and for Word', async () => {
    page = await ictus.openScreen(`#/run/${runIds[1]}`);
    await page.getByRole('button', { name: 'Copy the tableau as LaTeX' }).click();
    await pollValue(() => ictus.readClipboard('text/plain')).toMatch(
      /begin\{tabular\}[^]*\\winner\{\} & \{\}\[\(L1 L\)\]/,
    );
    await page.getByRole('button', { name: 'Copy the tableau for Word' }).click();
    await pollValue(() => ictus.readClipboard('text/html')).toContain('<table');
    expect(await ictus.readClipboard('text/plain')).toContain('a. ☞\t[(L1 L)]');
  });

  it('copies a comparison', async () => {
    page = await ictus.openScreen(`#/compare/${runIds[0]}/${runIds[1]}`);
    await (await openExportMenuItem('Copy for Word')).click();
    await pollValue(() => ictus.readClipboard('text/html')).toContain('B: maxent on ts:52');
  });

  it('saves an experiment’s report', async () => {
    page = await ictus.openScreen(`#/experiment/${experimentId}`);
    expect((await ictus.downloadFile(await openExportMenuItem('Report'))).text).toContain(
      '<h1>maxent on ts:1 and ts:52</h1>',
    );
  });

  it('saves the runs that are shown as an archive', async () => {
    page = await ictus.openScreen('#/runs?success=false');
    const path = join(ictus.temporaryDirectory, 'failures.sqlite');
    writeFileSync(path, (await ictus.downloadFile(await openExportMenuItem('Archive, to open or merge'))).bytes);
    expect(await mergeArchive(createTestContext(), path)).toEqual({ added: 1, known: 0, addedTypologyCount: 0 });
  });
});
