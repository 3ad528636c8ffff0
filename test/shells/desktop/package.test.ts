import { expect, it } from 'vitest';
import { ELECTRON_RUNTIME, packElectronApp } from '../../e2e/support/electron.ts';
import { pollValue } from '../../e2e/support/window.ts';
import { createConditionalDescribe } from '../../support/requirements.ts';
import { createTemporaryDirectory } from '../../support/temporary-directory.ts';
import { startDesktopApp } from './desktop-app.ts';

createConditionalDescribe(ELECTRON_RUNTIME && process.platform === 'linux', 'Electron and a display on Linux')(
  'the packed app',
  () => {
    it('learns 115 of the 124 languages, compares a failure with a success, and keeps the runs after a restart', async () => {
      const getPath = createTemporaryDirectory();
      const packagedPath = packElectronApp(getPath('release'));
      const { app, page, callOperation, quitApp } = await startDesktopApp(getPath(), [], packagedPath);
      expect(await app.evaluate(({ app }) => app.isPackaged)).toBe(true);

      await page.getByRole('link', { name: 'Run an experiment' }).click();
      await page.getByRole('button', { name: 'All Tesar & Smolensky' }).click();
      await page.getByRole('button', { name: 'Start' }).click();
      await pollValue(() => page.getByRole('region', { name: 'Results' }).innerText()).toMatch(/115\s+of\s+124/);
      const experimentUrl = page.url();

      await page.goto('ictus://app/#/runs?language=ts:52');
      await page.getByRole('grid').locator('tbody').getByText('Failed').dblclick();
      await page.getByRole('link', { name: 'Compare with a success' }).click();
      await pollValue(() => page.getByRole('main').innerText()).toMatch(/trochees, [^]*iambs, /i);
      const comparisonUrl = page.url();
      const summary = await callOperation('getArchiveSummary');
      await quitApp();

      const restartedApp = await startDesktopApp(getPath(), [], packagedPath);
      const getScreenText = () => restartedApp.page.getByRole('main').innerText();
      expect(await restartedApp.callOperation('getArchiveSummary')).toEqual(summary);
      await restartedApp.page.goto(experimentUrl);
      await pollValue(getScreenText).toMatch(/115\s+of\s+124/);
      await restartedApp.page.goto(comparisonUrl);
      await pollValue(getScreenText).toMatch(/trochees, [^]*iambs, /i);
      // The solver loads WebAssembly from outside the bundle, so the package must contain it.
      const [failedRun] = (
        await restartedApp.callOperation('listRuns', { filter: { language: 'ts:52', success: false } })
      ).rows;
      expect(await restartedApp.callOperation('diagnoseFailure', { id: failedRun.id })).toMatchObject({
        answer: { kind: 'weights' },
      });
    }, 240_000);
  },
);
