import { execFile } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { buildElectronCommand } from '../../e2e/support/electron.ts';
import { pollValue } from '../../e2e/support/window.ts';
import { createTemporaryDirectory } from '../../support/temporary-directory.ts';
import { describeDesktop, LONG_RUNNING_EXPERIMENT, startDesktopApp } from './desktop-app.ts';

describeDesktop('starting and quitting the desktop app', () => {
  it('passes a second instance’s archive to the first, and reopens that archive after a restart', async () => {
    const getPath = createTemporaryDirectory();
    const firstApp = await startDesktopApp(getPath());
    const { executablePath, args, cwd, env } = buildElectronCommand(getPath(), ['--archive=second.sqlite']);
    await promisify(execFile)(executablePath, args, { cwd, env });
    await pollValue(firstApp.getTitle).toBe('Welcome – second.sqlite – Ictus');
    expect(firstApp.app.windows()).toHaveLength(1);
    await firstApp.quitApp();

    const restartedApp = await startDesktopApp(getPath());
    expect(await restartedApp.callOperation('getArchiveSummary')).toMatchObject({ path: getPath('second.sqlite') });
  });

  it('opens the default archive if the last one is missing, and does not recreate the missing one', async () => {
    const getPath = createTemporaryDirectory();
    await (await startDesktopApp(getPath(), ['--archive=last.sqlite'])).quitApp();
    renameSync(getPath('last.sqlite'), getPath('moved.sqlite'));
    const { getTitle } = await startDesktopApp(getPath());
    await pollValue(getTitle).toBe('Welcome – archive.sqlite – Ictus');
    expect(existsSync(getPath('last.sqlite'))).toBe(false);
  });

  it('asks before closing the window stops an experiment, and keeps the finished runs', async () => {
    const getPath = createTemporaryDirectory();
    const desktop = await startDesktopApp(getPath());
    const { id } = await desktop.callOperation('startExperiment', LONG_RUNNING_EXPERIMENT);
    const getSavedCount = async () => (await desktop.callOperation('getExperiment', { id })).saved;
    await desktop.setDialogResponse({ buttonIndex: 1 });
    await desktop.clickMenuItem('Quit');
    await pollValue(desktop.getDialogMessages).toEqual(['An experiment is still running.']);
    await desktop.evaluateWindow((window) => window.close());
    await pollValue(desktop.getDialogMessages).toHaveLength(2);
    const savedCount = await getSavedCount();
    await pollValue(getSavedCount).toBeGreaterThan(savedCount);

    await desktop.setDialogResponse({ buttonIndex: 0 });
    await desktop.quitApp();
    const experiment = await (await startDesktopApp(getPath())).callOperation('getExperiment', { id });
    expect(experiment.status).toBe('cancelled');
    expect(experiment.saved).toBeGreaterThan(savedCount);
  });

  it('saves a note that is still being typed when the window closes', async () => {
    const getPath = createTemporaryDirectory();
    const { page, callOperation, waitForExit, evaluateWindow } = await startDesktopApp(getPath());
    await callOperation('runExperiment', { languages: ['ts:52'] });
    const [{ id }] = (await callOperation('listRuns')).rows;
    await page.goto(`ictus://app/#/run/${id}`);
    const note = 'Stuck on trochees, because '.repeat(10);
    // All keystrokes arrive in one task, so that their saves are still queued when the window closes.
    await page.getByRole('textbox', { name: 'Note' }).evaluate((textarea, text) => {
      for (const character of text) {
        textarea.value += character;
        textarea.dispatchEvent(new Event('input', { bubbles: true }));
      }
    }, note);
    await evaluateWindow((window) => void setImmediate(() => window.close()));
    await waitForExit();
    expect((await (await startDesktopApp(getPath())).callOperation('getRun', { id })).run.note).toBe(note);
  });
});
